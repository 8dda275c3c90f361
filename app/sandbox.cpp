#include "app/sandbox.h"

#include "app/panels/players.h"
#include "app/panels/rules.h"
#include "app/panels/score_graph.h"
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
    if (const auto change = draw_players(session.match().setup(), true)) {
        session.set_player(change->seat, change->player);
    }
    ImGui::Dummy({0, px(6)});
    if (const auto edit = draw_rules(session.game())) {
        session.set_rules(session.game().kind(), edit->settings, edit->key);
    }
}

void Sandbox::draw_centre(Session& session, Layout& layout, Box space) {
    const Box upper = split_top("Board height", space, layout.board_share, 220, 96);
    {
        const Pane pane("board", upper, kNoScrolling);
        board(session).draw(session);
    }
    const Pane pane("lower", space, kNoScrolling);
    tabs(Names{"Score"}, lower_tab_);
    draw_score_graph(
        session, {{last_box().Max.x, last_box().Min.y}, {free_space().Max.x, last_box().Max.y}});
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
