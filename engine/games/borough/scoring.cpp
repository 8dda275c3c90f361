#include "engine/games/borough/scoring.h"

#include <fmt/format.h>

#include "engine/core/text.h"

namespace borough::battle {
namespace {

std::string raw_sum(const Rules& rules, int larger, int smaller, bool in_words) {
    if (rules.scoring == Scoring::Majority) {
        return fmt::format("{} beats {}{}", larger, smaller, in_words ? ", which scores 1" : "");
    }
    std::string sum;
    int raw = larger - smaller;
    if (rules.scoring == Scoring::Difference) {
        sum = fmt::format("{} − {} = {}", larger, smaller, raw);
    } else {
        const int above = larger + rules.ratio_offset;
        const int below = std::max(1, smaller + rules.ratio_offset);
        raw = above / below;
        sum = in_words && rules.ratio_offset > 0
                  ? fmt::format("({0} + {2}) ÷ ({1} + {2}) = {3}", larger, smaller,
                                rules.ratio_offset, raw)
                  : fmt::format("{} ÷ {} = {}", above, below, raw);
        if (in_words && above % below != 0) sum += " rounded down";
        if (in_words && smaller + rules.ratio_offset == 0) sum += " (an empty borough counts as 1)";
    }
    const int capped = raw_points(rules, larger, smaller);
    if (capped < raw) sum += fmt::format(", {} {}", in_words ? "capped at" : "cap", capped);
    return sum;
}

std::string times(int factor) {
    return factor == 2 ? "doubled" : fmt::format("× {}", factor);
}

}  // namespace

std::string clash_sum(const Rules& rules, int borough, const Side& first, const Side& second) {
    const Seat holder = clash(rules, borough, first, second).holder;
    if (holder == kNobody) return "no points";
    const Side& winner = holder == kFirst ? first : second;
    const Side& loser = holder == kFirst ? second : first;
    const int factor = worth(rules, borough, winner.base, loser.base);
    return raw_sum(rules, winner.army(borough), loser.army(borough), false) +
           (factor > 1 ? fmt::format(", × {}", factor) : "");
}

std::string clash_story(const Rules& rules, int borough, const Side& first, const Side& second) {
    const auto [holder, points] = clash(rules, borough, first, second);
    if (holder == kNobody) {
        return fmt::format("{0} against {0}: equal armies score nothing.", first.army(borough));
    }
    const Side& winner = holder == kFirst ? first : second;
    const Side& loser = holder == kFirst ? second : first;
    std::string story = raw_sum(rules, winner.army(borough), loser.army(borough), true);
    if (const auto weight = static_cast<int>(rules.weights[borough]); weight > 1) {
        story += fmt::format(", {} for the borough's weight", times(weight));
    }
    if (borough == winner.base && rules.base_multiplier > 1) {
        story += fmt::format(", {} for its own base", times(rules.base_multiplier));
    } else if (borough == loser.base && rules.capture_multiplier > 1) {
        story += fmt::format(", {} for the enemy's base", times(rules.capture_multiplier));
    }
    return fmt::format("{}: {} for {}.", story, counted(points, "point"), seat_title(holder));
}

std::string verdict(const Rules& rules, const Battle& battle) {
    const char* level = rules.borough_tiebreak ? "points and boroughs" : "points";
    if (battle.winner == kNobody) return fmt::format("A draw: level on {}", level);
    const char* winner = seat_title(battle.winner);
    switch (battle.decided_by) {
        case DecidedBy::Points: return fmt::format("{} wins on points", winner);
        case DecidedBy::Boroughs:
            return fmt::format("{} wins on boroughs, {} to {}: level on points", winner,
                               battle.boroughs[battle.winner],
                               battle.boroughs[rival_of(battle.winner)]);
        case DecidedBy::Tie: break;
    }
    return fmt::format("{} wins by the tie rule: level on {}", winner, level);
}

}  // namespace borough::battle
