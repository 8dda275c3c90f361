#include "app/sandbox/sandbox.h"

#include <algorithm>

#include "app/panels/players.h"
#include "app/sandbox/parts.h"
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
    if (std::exchange(board_kind_, kind) != kind) {
        board_ = board_for(*kind).make();
        // Without an analysis the pane has less to say than the board.
        lower_folded_ = !LiveAnalysis::offered(session.game());
        lower_enlarged_ = lower_enlarged_ && !lower_folded_;
    }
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
    if (rules_.draw_editor(session)) return;
    players_.draw(session, session.match().setup(), true);
    ImGui::Dummy({0, px(2)});
    draw_breakpoint(session);
    ImGui::Dummy({0, px(2)});
    rules_.draw_list(session);
}

void Sandbox::draw_lower(Session& session, bool& analyses, const Box& box) {
    const Pane pane("lower", box, kNoScrolling);
    Box header = free_space();
    header = cut_top(header, px(26));
    Names names{"Score", "State", "Randomness", "Search"};
    if (LiveAnalysis::offered(session.game()))
        names.insert(names.begin() + 1, {"Win chance", "Review"});
    int tab = static_cast<int>((std::ranges::find(names, lower_tab_) - names.begin()) %
                               std::ssize(names));
    const bool clicked =
        tabs(names, tab, 0, px(header.GetWidth() < px(620) ? 10 : 18), !lower_folded_);
    if (clicked) lower_folded_ = false;
    lower_tab_ = names[tab];
    header.Min.x = last_box().Max.x;
    const auto resize = [&](const std::string& label, Icon icon) {
        const bool pressed = hot_spot(label, cut_right(header, px(26)));
        tooltip(label + " this pane.");
        paint_icon(icon, last_box().GetCenter(), ImGui::IsItemHovered() ? kText : kDim, px(12));
        return pressed;
    };
    if (lower_folded_) {
        lower_folded_ = !resize("Unfold", Icon::Up);
        randomness_.pause();
        review_.pause();
        return;
    }
    if (resize(lower_enlarged_ ? "Shrink" : "Fold", Icon::Down))
        lower_folded_ = !std::exchange(lower_enlarged_, false);
    if (!lower_enlarged_ && resize("Enlarge", Icon::Up)) lower_enlarged_ = true;
    cut_right(header, px(kGap));
    if (lower_tab_ != "Randomness") randomness_.pause();
    if (lower_tab_ != "Review") review_.pause();
    if (lower_tab_ == "Score") draw_score_graph(session, header);
    if (lower_tab_ == "Win chance") draw_win_graph(session, analysis_, analyses);
    if (lower_tab_ == "Review") review_.draw(session, analysis_, header);
    if (lower_tab_ == "State") draw_state(session);
    if (lower_tab_ == "Randomness") randomness_.draw(session);
    if (lower_tab_ == "Search") search_.draw(session);
}

void Sandbox::draw_centre(Session& session, Preferences& preferences, Box space) {
    constexpr float kLowestBoard = 220;
    float enlarged_share = space.GetHeight() > px(2.5F * kLowestBoard) ? 0.4F : 0;
    if (lower_enlarged_ && enlarged_share == 0) {
        draw_lower(session, preferences.analysis.on, space);
        return;
    }
    const bool has_bar = !analysis_.seat_options().empty();
    const float bar_height = has_bar ? 38 : 0;
    Board& shown_board = board(session);
    Box upper = lower_folded_
                    ? cut_top(space, space.GetHeight() - px(26 + 2 * kPadding + kGap), px(kGap))
                    : split_top("Board height", space,
                                lower_enlarged_ ? enlarged_share : preferences.layout.board_share,
                                kLowestBoard + bar_height, 96);
    if (has_bar) {
        ImGui::PushStyleVarY(ImGuiStyleVar_WindowPadding, 0);
        const Pane pane("win bar", cut_bottom(upper, px(bar_height - 3)), kNoScrolling);
        ImGui::PopStyleVar();
        cut_bottom(upper, px(3));
        draw_win_bar(session, analysis_, preferences.analysis);
    }
    {
        const Pane pane("board", upper, kNoScrolling);
        const AnyState& shown = session.shown_state();
        Scene scene{.now = ImGui::GetTime(),
                    .still = preferences.play.reduced_motion,
                    .values = session.shows_found_move()
                                  ? nullptr
                                  : analysis_.at(shown, session.game().actor(shown))};
        for (Seat seat = 0; seat < session.game().seats(); ++seat)
            scene.names.push_back(session.game().seat_name(seat));
        shown_board.draw(BoardHost(session), scene);
        lively_ = scene.lively;
    }
    draw_lower(session, preferences.analysis.on, space);
}

void Sandbox::show_review(Seat seat) {
    lower_tab_ = "Review";
    lower_enlarged_ = true;
    lower_folded_ = false;
    review_.show_seat(seat);
}

void Sandbox::pause(const Session& session) {
    lively_ = false;
    analysis_.follow(session, {.on = false});
    review_.pause();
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
        reasoning_.draw(session, analysis_);
    }
}

void Sandbox::draw(Session& session, Preferences& preferences, Box space) {
    Layout& layout = preferences.layout;
    lively_ = false;
    analysis_.follow(session, preferences.analysis);
    search_.update(session);
    read_transport_keys(session);
    draw_toolbar(session, space);
    if (space.GetWidth() < px(kThreeColumns)) {
        draw_tabbed_side(session, split_left("Left width", space, rules_.width(layout.left_width),
                                             260, kNarrowestCentre));
        draw_centre(session, preferences, space);
        return;
    }
    const Box left = split_left("Left width", space, rules_.width(layout.left_width),
                                kNarrowestSide, kNarrowestCentre + kNarrowestSide + kGap);
    Box right =
        split_right("Right width", space, layout.right_width, kNarrowestSide, kNarrowestCentre);
    {
        const Pane pane("setup", left);
        draw_setup(session);
    }
    draw_centre(session, preferences, space);
    const Box upper = split_top("Reasoning height", right, layout.reasoning_share, 90, 110);
    {
        const Pane pane("reasoning", upper, kNoScrolling);
        reasoning_.draw(session, analysis_);
    }
    const Pane pane("timeline", right, kNoScrolling);
    heading("Timeline");
    timeline_.draw(session);
}

}  // namespace borough::ui
