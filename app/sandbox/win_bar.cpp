#include "app/sandbox/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/chance.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

void paint_bar(const Session& session, const LiveAnalysis& analysis, const AnalysisOptions& options,
               Box row) {
    const AnyGame& game = session.game();
    const Evaluation* value = analysis.at(session.shown_state(), options.seat);
    const std::string seat = game.seat_name(options.seat);
    std::string story =
        fmt::format("{}'s chance of winning if it plays best, {}.\n{}", seat,
                    options.sight == Sight::All ? "seeing everything" : "on what it knows",
                    analysis.analyst(options).model());
    if (value != nullptr) {
        story += fmt::format("\n{}. {}", chance_story(value->chance, value->margin), value->method);
        if (value->best() != nullptr)
            story += "\nBest move: " + game.words(value->best()->move).brief;
    }
    tooltip(row, story);
    const Colour colour = seat_colour(options.seat);
    paint_seat_mark(options.seat, cut_left(row, px(12)).GetCenter(), px(10), colour);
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

/// "greedy", or "master for human"
std::string forecast_name(const Session& session, const Analyst& analyst, Seat seat) {
    const PlayerSpec& player = session.match().setup().players[seat];
    const std::string stand_in = analyst.stand_in(seat);
    if (stand_in.empty() || stand_in == player.name) return player.name;
    return fmt::format("{} for {}", stand_in,
                       short_title(session.game().kind(), session.named(player)));
}

/// One bar that the two seats share.
void paint_forecast(const Session& session, const LiveAnalysis& analysis, Box row) {
    const AnyGame& game = session.game();
    const AnalysisOptions& options = analysis.seat_options()[0];
    const Analyst& analyst = analysis.analyst(options);
    const Evaluation* value = analysis.at(session.shown_state(), options.seat);
    const double first = value == nullptr    ? 0
                         : options.seat == 0 ? value->chance
                                             : 1 - value->chance;
    std::string story =
        fmt::format("Each seat's chance of winning from here, {}.\n{}",
                    session.sees_all() ? "given every secret"
                                       : "on what " + game.seat_name(options.seat) + " knows",
                    analyst.model());
    if (value != nullptr)
        story += fmt::format("\n{} has {}. {}", game.seat_name(0),
                             chance_story(first, value->margin), value->method);
    tooltip(row, story);
    const bool over = game.actor(session.shown_state()) == kNobody;
    const double rounded = std::round(100 * first) / 100;
    const bool roomy = row.GetWidth() > px(330);
    for (const Seat seat : {0, 1}) {
        const auto cut = [&](float width) {
            return seat == 0 ? cut_left(row, width) : cut_right(row, width);
        };
        const Align align = seat == 0 ? Align::Left : Align::Right;
        const Colour colour = seat_colour(seat);
        paint_seat_mark(seat, cut(px(12)).GetCenter(), px(10), colour);
        cut(px(5));
        if (const std::string name = forecast_name(session, analyst, seat); roomy)
            paint_text(cut(measure(name, kSmall).x + px(8)), name, {kDim, kSmall, align});
        const double chance = seat == 0 ? rounded : 1 - rounded;
        paint_text(cut(px(56)),
                   value == nullptr ? "…"
                   : over           ? percent(chance, 0)
                                    : chance_text(chance, false),
                   {colour, kStrong, align});
    }
    row = inset(row, 0, row.GetHeight() / 2 - px(5));
    fill(row, kBackdrop, px(3));
    if (value == nullptr) return;
    const Box left = cut_left(row, row.GetWidth() * static_cast<float>(first));
    if (left.GetWidth() > px(1)) fill(inset(left, px(0.5F), 0), seat_colour(0), px(3));
    if (row.GetWidth() > px(1)) fill(inset(row, px(0.5F), 0), seat_colour(1), px(3));
}

void paint_status(const Session& session, const LiveAnalysis& analysis, const Box& box) {
    std::string status = "exact";
    std::string story;
    for (const AnalysisOptions& options : analysis.seat_options()) {
        const Evaluation* value = analysis.at(session.shown_state(), options.seat);
        if (value == nullptr || value->provisional) {
            status = analysis.is_forecast() ? "playing…" : "solving…";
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

void draw_terms(const Session& session, Opposition in_force, AnalysisSettings& settings,
                float width) {
    const Names brief{"Best vs random", "Best vs perfect", "Seated players"};
    const Control control{"The terms of the win chances.", "", width};
    if (!begin_dropdown("Analysis", brief[static_cast<int>(in_force)], control, Look::Plain,
                        {kText, kSmall}))
        return;
    const auto choice = [&](const char* label, Opposition opposition, const char* help) {
        if (menu_item(label, in_force == opposition, help)) settings.opposition = opposition;
    };
    choice("The seated players", Opposition::Real,
           "How this game is likely to go. master stands in for a person.");
    choice("Best play against a random opponent", Opposition::Random,
           "Solved exactly where it can be. Each seat's chance is a question of its own, so they "
           "need not add up to 100%.");
    if (session.sees_all()) {
        choice("Best play against a perfect opponent", Opposition::Perfect,
               "Solved exactly where it can be, with both seats seeing every secret.");
        ImGui::Separator();
        if (menu_item("The turn count is hidden", !settings.count_known))
            settings.count_known = false;
        if (menu_item("The turn count is known", settings.count_known)) settings.count_known = true;
    } else {
        paragraph("See as Everything for a perfect opponent or a known turn count.", kDim, kSmall,
                  px(260));
    }
    ImGui::Separator();
    if (menu_item("Turn analysis off", false, "The Win chance tab turns it on again."))
        settings.on = false;
    ImGui::EndCombo();
}

}  // namespace

void draw_win_bar(const Session& session, const LiveAnalysis& analysis,
                  AnalysisSettings& settings) {
    Box row = free_space();
    const Box terms = cut_right(row, px(138));
    ImGui::SetCursorScreenPos({terms.Min.x, terms.GetCenter().y - ImGui::GetFrameHeight() / 2});
    draw_terms(session, analysis.seat_options()[0].opposition, settings, terms.GetWidth());
    if (std::ranges::count(analysis.line(), session.shown()) == 0) {
        paint_text(row, "Win chances start once the set-up is done.", {kDim, kSmall});
        return;
    }
    paint_status(session, analysis, cut_right(row, px(76)));
    const Evaluation* first = analysis.at(session.shown_state(), analysis.seat_options()[0].seat);
    if (first != nullptr && first->counts_draws) {
        paint_text(cut_left(row, px(96)), "Win + ½ draw", {kDim, kSmall});
    } else if (row.GetWidth() > px(analysis.is_forecast() ? 480 : 400)) {
        paint_text(cut_left(row, px(84)), "Win chance", {kDim, kSmall});
    }
    if (analysis.is_forecast()) {
        paint_forecast(session, analysis, row);
        return;
    }
    const float gap = px(14);
    const float each = (row.GetWidth() + gap) / static_cast<float>(analysis.seat_options().size());
    for (const AnalysisOptions& options : analysis.seat_options()) {
        paint_bar(session, analysis, options, cut_left(row, each - gap));
        cut_left(row, gap);
    }
}

}  // namespace borough::ui
