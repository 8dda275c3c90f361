#include <fmt/format.h>

#include "app/boards/borough/play/forecast.h"
#include "app/boards/borough/play/parts.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/borough/hidden.h"
#include "engine/games/borough/scoring.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

std::string side_detail(const Rules& rules, const View& view, Seat seat, const Scene& scene) {
    Names parts;
    if (scene.names[seat] != seat_title(seat) && (seat == view.seat || scene.shared))
        parts.push_back(std::string(seat_title(seat)) + " seat");
    const int secret = unlocated_soldiers(rules, view);
    if (seat != view.seat && secret > 0 && !scene.shared)
        parts.push_back(fmt::format("{} in secret", secret));
    const bool has_tactics = rules.scouts + rules.marches > 0;
    if (seat != view.seat && view.base_hidden && !has_tactics) parts.emplace_back("base unknown");
    if (rules.scouts > 0) parts.push_back(counted(view.side(seat).scouts_left, "scout"));
    const int marches = view.side(seat).marches_left;
    if (rules.marches > 0)
        parts.push_back(fmt::format("{} march{}", marches, marches == 1 ? "" : "es"));
    return join(parts, " · ");
}

void paint_overall(const Stakes& stakes, bool known, const Box& box) {
    const Lead lead = stakes.lead(known);
    paint_text(box, (lead == Lead::Level ? "Drawing" : lead_words(lead)) + " right now",
               {lead_colour(lead), kStrong});
    tooltip(box,
            known ? "How the battle would go if it came now."
                  : fmt::format("If the battle came now, you would win about {} of the time. That "
                                "is a guess from "
                                "what you can see, and from any habit that the enemy is known for.",
                                percent(stakes.ahead, 0)));
}

/// Returns the room that is left beside the name.
Box paint_side(const Rules& rules, const View& view, Seat seat, const Scene& scene, Box box,
               bool on_left) {
    const Box figure = on_left ? cut_left(box, px(46)) : cut_right(box, px(46));
    if (scene.rival != nullptr && !scene.is_you(seat)) {
        scene.rival->paint_face(figure);
        tooltip(figure, scene.rival->help);
    } else {
        paint_figure(Figure::Soldier, seat, {figure.GetCenter().x, figure.Max.y - px(4)}, px(44));
    }
    const Align align = on_left ? Align::Left : Align::Right;
    box = inset(box, px(4), px(4));
    const std::string detail = side_detail(rules, view, seat, scene);
    if (!detail.empty()) paint_text(cut_bottom(box, px(18)), detail, {kDim, kSmall, align});
    cut_left(box, px(12) + paint_text(box, scene.names[seat],
                                      {seat_colour(seat), {Face::Bold, 21}, align}));
    return box;
}

void paint_gauge(const Rules& rules, const View& view, Box box) {
    const double chance =
        view.phase == Phase::Building ? rules.turn_count.chance_after(view.turn + 1) : 0;
    const TurnOdds& odds = rules.turn_count;
    tooltip(box, fmt::format("The battle comes after {}.{}", turn_count_words(rules),
                             odds.lowest() < odds.highest() ? " Nobody is told which." : ""));
    Box line = cut_top(box, px(28));
    std::string title = fmt::format("Turn {}", view.turn + 1);
    if (view.phase != Phase::Building)
        title = view.phase == Phase::Placement ? "Openings" : "Bases";
    cut_left(line, paint_text(line, title, {kText, {Face::Bold, 21}}) + px(10));
    int next = std::max(odds.lowest(), view.phase == Phase::Building ? view.turn + 1 : 0);
    while (odds.chance_after(next) == 0) ++next;
    std::string words = fmt::format("No battle before turn {} ends", next);
    if (chance > 0)
        words = "Battle after this turn: " + (chance < 0.005 ? "under 1%" : percent(chance, 0));
    if (odds.lowest() == 0 && view.phase != Phase::Building)
        words = "The battle may follow at once";
    const bool told = !view.turns_hidden && view.turns != kNoTurns;
    if (told) words = fmt::format("The battle comes after turn {}", view.turns);
    const Colour heat = blend(kForced, kDanger, std::min(1.0F, 3 * static_cast<float>(chance)));
    paint_text(line, words,
               {told         ? kForced
                : chance > 0 ? heat
                             : kDim,
                {Face::Regular, 15},
                Align::Right});
    const Box track = inset(cut_top(box, px(16)), 0, px(3));
    fill(track, kRaised, track.GetHeight() / 2);
    Box part = track;
    if (chance > 0) {
        fill(cut_left(part,
                      std::max(track.GetHeight(), track.GetWidth() * static_cast<float>(chance))),
             heat, track.GetHeight() / 2);
    }
}

}  // namespace

void paint_heading(const Rules& rules, const View& view, Seat near,
                   std::optional<std::array<int, 2>> points, const Stakes* stakes,
                   const Scene& scene, Box row) {
    const float side = std::max((row.GetWidth() - px(400)) / 2, row.GetWidth() * 0.31F);
    const Box beside = paint_side(rules, view, near, scene, cut_left(row, side), true);
    if (stakes != nullptr && view.phase == Phase::Building && !scene.looking_back)
        paint_overall(*stakes, view.hidden_soldiers() == 0 && !view.base_hidden, beside);
    paint_side(rules, view, rival_of(near), scene, cut_right(row, side), false);
    row = inset(row, px(12), px(2));
    if (!points) {
        paint_gauge(rules, view, row);
        return;
    }
    const Font big{Face::Bold, 42};
    const float half = row.GetWidth() / 2 - px(18);
    paint_text(cut_left(row, half), std::to_string((*points)[near]),
               {seat_colour(near), big, Align::Right});
    paint_text(cut_right(row, half), std::to_string((*points)[rival_of(near)]),
               {seat_colour(rival_of(near)), big});
    paint_text(row, ":", {kDim, big, Align::Centre});
}

}  // namespace borough::ui::borough_board
