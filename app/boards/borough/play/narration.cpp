#include "app/boards/borough/play/narration.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/games/borough/hidden.h"

namespace borough::ui::borough_board {

using namespace battle;

namespace {

std::string scoring_advice(const Rules& rules) {
    if (rules.scoring != Scoring::Ratio || rules.ratio_offset > 0)
        return "In the final battle, the larger army takes each village. F1 has the sums.";
    return "In the final battle the larger army scores its size ÷ the smaller: 6 against 2 is 3 "
           "points, so leave no village thin.";
}

std::string building_advice(const Rules& rules, const View& view) {
    const bool has_tactics = view.own.scouts_left + view.own.marches_left > 0;
    if (view.turn + 1 >= rules.turns_min && view.turn > 0)
        return "The battle can now come after any turn. The gauge shows the chance, so stay ready.";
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
    if (view.turn < 6) return scoring_advice(rules);
    return fmt::format("The battle comes after {} to {} turns, and nobody knows which.",
                       rules.turns_min, rules.turns_max);
}

}  // namespace

std::string guidance(const Rules& rules, const View& view, Seat seat) {
    if (view.phase == Phase::Placement) {
        if (view.side(seat).placed > 0) return "";
        return (rules.setup == SetUp::Secret ? "Click villages to place them in secret. "
                                             : "Click villages to place them. ") +
               scoring_advice(rules);
    }
    if (view.phase == Phase::Bases) {
        return fmt::format(
            "Your points in your base count × {}, so pick a village that you mean to win.",
            rules.base_multiplier);
    }
    if (view.phase == Phase::Battle)
        return "The secret soldiers come out, and each village is scored. Most points wins.";
    return building_advice(rules, view);
}

std::string reason(const Rules& rules, const Battle& battle, int turns) {
    const Seat winner = std::max(battle.winner, kFirst);
    const Seat loser = rival_of(winner);
    const std::string after = "after " + counted(turns, "turn");
    const std::string points = counted(battle.points[winner], "point");
    if (battle.decided_by == DecidedBy::Points)
        return fmt::format("{} to {}{}.", points, battle.points[loser],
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
