#include "engine/games/borough/scoring.h"

#include <fmt/format.h>

#include "engine/games/borough/wording.h"

namespace borough::battle {
namespace {

/// How the built-in rules came to those raw points. Empty if that is plain to see.
std::string raw_reason(const Rules& rules, int larger, int smaller) {
    if (rules.scoring == Scoring::Majority) return "";
    if (raw_points(rules, larger, smaller) == rules.points_cap) return "the cap";
    if (rules.scoring == Scoring::Difference) return "the difference";
    if (rules.ratio_offset > 0)
        return fmt::format("the ratio with {} added to each, rounded down", rules.ratio_offset);
    if (smaller == 0) return "an empty borough counts as 1";
    return larger % smaller == 0 ? "the ratio" : "the ratio, rounded down";
}

std::string times(int factor) {
    return factor == 2 ? "doubled" : fmt::format("× {}", factor);
}

std::string built_in_story(const Rules& rules, int borough, const Side& first, const Side& second) {
    const auto [holder, points] = clash(rules, borough, first, second);
    if (holder == kNobody)
        return fmt::format("{0} against {0}: equal armies score nothing.", first.army(borough));
    const Side& winner = holder == kFirst ? first : second;
    const Side& loser = holder == kFirst ? second : first;
    const int larger = winner.army(borough);
    const int smaller = loser.army(borough);
    std::string story =
        fmt::format("{} against {} scores {}", larger, smaller, raw_points(rules, larger, smaller));
    if (const std::string reason = raw_reason(rules, larger, smaller); !reason.empty())
        story += " (" + reason + ")";
    const int weight = worth(rules, borough, kNoBorough, kNoBorough);
    if (weight > 1) story += fmt::format(", {} for the borough's weight", times(weight));
    if (const int multiplier = worth(rules, borough, winner.base, loser.base) / weight;
        multiplier > 1) {
        story += fmt::format(", {} for {} base", times(multiplier),
                             borough == winner.base ? "its own" : "the enemy's");
    }
    return fmt::format("{}: {} for {}.", story, points_words(points), seat_title(holder));
}

}  // namespace

std::string clash_sum(const Rules& rules, int borough, const Side& first, const Side& second) {
    const std::array points = points_in(rules, borough, first, second);
    const std::array armies{first.army(borough), second.army(borough)};
    const Seat larger = armies[kSecond] > armies[kFirst] ? kSecond : kFirst;
    return armies_words(armies[larger], armies[rival_of(larger)], points[larger],
                        points[rival_of(larger)]);
}

std::string clash_story(const Rules& rules, int borough, const Side& first, const Side& second) {
    if (rules.formula.empty()) return built_in_story(rules, borough, first, second);
    const std::array points = points_in(rules, borough, first, second);
    std::string where;
    if (borough == first.base || borough == second.base)
        where = fmt::format(" in {}'s base", seat_title(borough == first.base ? kFirst : kSecond));
    return fmt::format(
        "First's {} against Second's {}{}: the formula gives First {} and Second {}.",
        first.army(borough), second.army(borough), where, points_words(points[kFirst]),
        signed_number(points[kSecond]));
}

std::string verdict(const Rules& rules, const Battle& battle) {
    const char* tied = rules.borough_tiebreak ? "points and boroughs" : "points";
    if (battle.winner == kNobody) return fmt::format("A draw: level on {}", tied);
    const char* winner = seat_title(battle.winner);
    switch (battle.decided_by) {
        case DecidedBy::Points: return fmt::format("{} wins on points", winner);
        case DecidedBy::Boroughs:
            return fmt::format("{} wins on boroughs, {} to {}: level on points", winner,
                               battle.boroughs[battle.winner],
                               battle.boroughs[rival_of(battle.winner)]);
        case DecidedBy::Tie: break;
    }
    return fmt::format("{} wins by the tie rule: level on {}", winner, tied);
}

}  // namespace borough::battle
