#include <fmt/format.h>

#include <algorithm>

#include "app/boards/borough/play/parts.h"
#include "engine/core/text.h"
#include "engine/games/borough/hidden.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {

using namespace battle;

namespace {

std::string building_advice(const Rules& rules, const View& view, Seat seat) {
    const bool has_tactics = view.own.scouts_left + view.own.marches_left > 0;
    if (rules.turn_count.chance_after(view.turn + 1) > 0 && view.turn > 0)
        return "The battle may now come. The gauge shows its chance after each turn, so stay "
               "ready.";
    if (view.turn == 0 && rules.reinforcements == Reinforcements::Simultaneous)
        return "Each turn both sides add one soldier at the same moment, and then see each "
               "other's.";
    if (view.turn == 0)
        return "Each turn both sides add one soldier. The tag above a village marks the enemy's "
               "latest.";
    if (const int secret = unlocated_soldiers(rules, view); view.turn < 3 && secret > 0) {
        return fmt::format("Each ? stands for part of the enemy's {}: it may be none, or many.",
                           counted(secret, "secret soldier"));
    }
    if (view.turn < 5 && has_tactics)
        return "In place of a soldier, Scout uncovers one village and March moves up to three of "
               "yours.";
    if (view.turn < 6) return scoring_in_brief(rules, seat, "village");
    return fmt::format("The battle comes after {}.", turn_count_words(rules));
}

}  // namespace

std::string guidance(const Rules& rules, const View& view, Seat seat) {
    if (view.phase == Phase::Placement) {
        if (view.side(seat).placed > 0) return "";
        return (rules.setup == SetUp::Secret ? "Click villages to place them in secret. "
                                             : "Click villages to place them. ") +
               scoring_in_brief(rules, seat, "village");
    }
    if (view.phase == Phase::Bases) return base_words(rules, seat);
    if (view.phase == Phase::Battle)
        return std::string("The secret soldiers come out, and each village is scored. ") +
               (rules.scores->has_total() ? "The total then gives the final scores."
                                          : "Most points wins.");
    return building_advice(rules, view, seat);
}

std::string reason(const Rules& rules, const Battle& battle, int turns) {
    const Seat winner = std::max(battle.winner, kFirst);
    const Seat loser = rival_of(winner);
    const std::string after = "after " + counted(turns, "turn");
    const std::string points = points_words(battle.points[winner]);
    if (battle.decided_by == DecidedBy::Points)
        return fmt::format("{} to {}{}.", points, signed_number(battle.points[loser]),
                           turns > 0 ? ", " + after : "");
    if (battle.decided_by == DecidedBy::Boroughs) {
        return fmt::format("Level on {} {}, so villages decide: {} to {}.", points, after,
                           battle.boroughs[winner], battle.boroughs[loser]);
    }
    return fmt::format(
        "Level on {}{} {}.{}", points, rules.borough_tiebreak ? " and on villages" : "", after,
        battle.winner == kNobody
            ? ""
            : fmt::format(" A tie goes to the {} seat.", lower_case(seat_title(winner))));
}

}  // namespace borough::ui::borough_board
