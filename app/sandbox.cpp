#include "app/sandbox.h"

#include "app/panels/conditions.h"
#include "app/panels/players.h"
#include "app/panels/rules.h"
#include "app/panels/score_graph.h"
#include "app/panels/state.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui {
namespace {

/// Below this width the two side panes become tabs of one.
constexpr float kThreeColumns = 1120;
constexpr float kNarrowestSide = 230;
constexpr float kNarrowestCentre = 520;

}  // namespace

Board& Sandbox::board(const Session& session) {
    const GameKind* kind = &session.game().kind();
    if (std::exchange(board_kind_, kind) != kind) board_ = board_for(*kind).make();
    return *board_;
}

void Sandbox::draw_toolbar(Session& session, Box& space) {
    const Pane pane("toolbar", cut_top(space, std::max(toolbar_height_, px(48))), kNoScrolling);
    cut_top(space, px(kGap));
    toolbar_.draw(session);
    toolbar_height_ =
        last_box().Max.y - ImGui::GetWindowPos().y + ImGui::GetStyle().WindowPadding.y;
}

void Sandbox::draw_setup(Session& session) {
    if (const auto change = players_.draw(session.match().setup(), true)) {
        session.set_player(change->seat, change->player);
    }
    ImGui::Dummy({0, px(2)});
    draw_breakpoint(session);
    ImGui::Dummy({0, px(2)});
    if (const auto edit = draw_rules(session.game())) {
        session.set_rules(session.game().kind(), edit->settings, edit->key);
    }
}

void Sandbox::draw_lower(Session& session, const Box& box) {
    const Pane pane("lower", box, kNoScrolling);
    Box header = free_space();
    header = cut_top(header, px(26));
    tabs(Names{"Score", "State", "Randomness", "Search"}, lower_tab_);
    header.Min.x = last_box().Max.x;
    const std::string resize = lower_enlarged_ ? "Shrink" : "Enlarge";
    if (hot_spot(resize, cut_right(header, px(26)))) lower_enlarged_ = !lower_enlarged_;
    tooltip(resize + " this pane.");
    paint_icon(lower_enlarged_ ? Icon::Down : Icon::Up, last_box().GetCenter(),
               ImGui::IsItemHovered() ? kText : kDim, px(12));
    cut_right(header, px(kGap));
    if (lower_tab_ != 2) randomness_.pause();
    switch (lower_tab_) {
        case 0: draw_score_graph(session, header); break;
        case 1: draw_state(session); break;
        case 2: randomness_.draw(session); break;
        default: search_.draw(session);
    }
}

void Sandbox::draw_centre(Session& session, Layout& layout, Box space) {
    constexpr float kLowestBoard = 220;
    float enlarged_share = space.GetHeight() > px(2.5F * kLowestBoard) ? 0.4F : 0;
    if (lower_enlarged_ && enlarged_share == 0) {
        draw_lower(session, space);
        return;
    }
    const Box upper =
        split_top("Board height", space, lower_enlarged_ ? enlarged_share : layout.board_share,
                  kLowestBoard, 96);
    {
        const Pane pane("board", upper, kNoScrolling);
        board(session).draw(session);
    }
    draw_lower(session, space);
}

void Sandbox::draw_tabbed_side(Session& session, const Box& box) {
    const Pane pane("side", box, kNoScrolling);
    tabs(Names{"Set-up", "Timeline", "Reasoning"}, side_tab_);
    if (side_tab_ == 0) {
        const Scroller setup("setup");
        draw_setup(session);
    } else if (side_tab_ == 1) {
        timeline_.draw(session);
    } else {
        reasoning_.draw(session);
    }
}

void Sandbox::draw(Session& session, Layout& layout, Box space) {
    search_.update(session);
    read_transport_keys(session);
    draw_toolbar(session, space);
    if (space.GetWidth() < px(kThreeColumns)) {
        draw_tabbed_side(session,
                         split_left("Left width", space, layout.left_width, 260, kNarrowestCentre));
        draw_centre(session, layout, space);
        return;
    }
    const Box left = split_left("Left width", space, layout.left_width, kNarrowestSide,
                                kNarrowestCentre + kNarrowestSide + kGap);
    Box right =
        split_right("Right width", space, layout.right_width, kNarrowestSide, kNarrowestCentre);
    {
        const Pane pane("setup", left);
        draw_setup(session);
    }
    draw_centre(session, layout, space);
    const Box upper = split_top("Reasoning height", right, layout.reasoning_share, 90, 110);
    {
        const Pane pane("reasoning", upper, kNoScrolling);
        reasoning_.draw(session);
    }
    const Pane pane("timeline", right, kNoScrolling);
    heading("Timeline");
    timeline_.draw(session);
}

}  // namespace borough::ui
