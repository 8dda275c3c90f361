#include "app/panels/win_bar.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/chance.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

void paint_bar(const Session& session, const LiveAnalysis& analysis, const Lens& lens, Box row) {
    const AnyGame& game = session.game();
    const Evaluation* value = analysis.at(session.shown_state(), lens.seat);
    const std::string seat = game.seat_name(lens.seat);
    std::string story = fmt::format(
        "{}'s chance of winning if it plays best, {}.\n{}", seat,
        lens.sight == Sight::All ? "seeing everything" : "on what it knows", analysis.model(lens));
    if (value != nullptr) {
        story += fmt::format("\n{}. {}", chance_story(value->chance, value->margin), value->method);
        if (value->best() != nullptr)
            story += "\nBest move: " + game.words(value->best()->move).brief;
    }
    tooltip(row, story);
    const Colour colour = seat_colour(lens.seat);
    paint_seat_mark(lens.seat, cut_left(row, px(12)).GetCenter(), px(10), colour);
    cut_left(row, px(4));
    const bool over = game.actor(session.shown_state()) == kNobody;
    paint_text(cut_left(row, px(56)),
               value != nullptr ? chance_text(value->chance, value->exact || over) : "…",
               {colour, kStrong});
    row = inset(row, 0, row.GetHeight() / 2 - px(5));
    fill(row, kBackdrop, px(3));
    if (value == nullptr) return;
    const auto up_to = [&](double chance) {
        const float share = std::clamp(static_cast<float>(chance), 0.0F, 1.0F);
        return Box{row.Min, {row.Min.x + row.GetWidth() * share, row.Max.y}};
    };
    if (value->margin > 0) fill(up_to(value->chance + value->margin), faded(colour, 0.4F), px(3));
    if (value->chance > value->margin) fill(up_to(value->chance - value->margin), colour, px(3));
}

void paint_status(const Session& session, const LiveAnalysis& analysis, const Box& box) {
    std::string status = "exact";
    std::string story;
    for (const Lens& lens : analysis.lenses()) {
        const Evaluation* value = analysis.at(session.shown_state(), lens.seat);
        if (value == nullptr || value->provisional) {
            status = "solving…";
            story = "This is a first answer. A better one is on its way.";
            break;
        }
        if (story.empty() || !value->exact) story = value->method;
        if (!value->exact) status = "sampled";
    }
    if (session.game().actor(session.shown_state()) == kNobody) status = "result";
    if (!analysis.error().empty()) {
        status = "failed";
        story = analysis.error();
    }
    paint_text(box, status, {status == "exact" ? kGood : kDim, kSmall, Align::Centre});
    tooltip(box, story);
}

void draw_terms(const Session& session, LiveAnalysis& analysis, bool& enabled, float width) {
    const bool perfect = session.sees_all() && analysis.opposition == Opposition::Perfect;
    const Control control{"The terms of the win chances.", "", width};
    if (!begin_dropdown(
            "Analysis",
            (session.sees_all() ? "each vs " : "vs ") + kOppositionNames[perfect ? 1 : 0], control,
            Look::Plain, {kText, kSmall}))
        return;
    if (session.sees_all()) {
        if (menu_item("Against a random opponent", !perfect))
            analysis.opposition = Opposition::Random;
        if (menu_item("Against a perfect opponent", perfect))
            analysis.opposition = Opposition::Perfect;
        ImGui::Separator();
        if (menu_item("The turn count is hidden", !analysis.count_known))
            analysis.count_known = false;
        if (menu_item("The turn count is known", analysis.count_known)) analysis.count_known = true;
    } else {
        paragraph("See as Everything for a perfect opponent or a known turn count.", kDim, kSmall,
                  px(220));
    }
    ImGui::Separator();
    if (menu_item("Turn analysis off", false, "The Win chance tab turns it on again."))
        enabled = false;
    ImGui::EndCombo();
}

}  // namespace

void draw_win_bar(const Session& session, LiveAnalysis& analysis, bool& enabled) {
    Box row = free_space();
    const Box terms = cut_right(row, px(session.sees_all() ? 138 : 108));
    ImGui::SetCursorScreenPos({terms.Min.x, terms.GetCenter().y - ImGui::GetFrameHeight() / 2});
    draw_terms(session, analysis, enabled, terms.GetWidth());
    if (std::ranges::count(analysis.line(), session.shown()) == 0) {
        paint_text(row, "Win chances start once the set-up is done.", {kDim, kSmall});
        return;
    }
    paint_status(session, analysis, cut_right(row, px(76)));
    const Evaluation* first = analysis.at(session.shown_state(), analysis.lenses()[0].seat);
    if (first != nullptr && first->counts_draws) {
        paint_text(cut_left(row, px(96)), "Win + ½ draw", {kDim, kSmall});
    } else if (row.GetWidth() > px(400)) {
        paint_text(cut_left(row, px(84)), "Win chance", {kDim, kSmall});
    }
    const float gap = px(14);
    const float each = (row.GetWidth() + gap) / static_cast<float>(analysis.lenses().size());
    for (const Lens& lens : analysis.lenses()) {
        paint_bar(session, analysis, lens, cut_left(row, each - gap));
        cut_left(row, gap);
    }
}

}  // namespace borough::ui
