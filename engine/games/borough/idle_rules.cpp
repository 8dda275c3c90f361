// Which rules have no effect under the others.

#include <algorithm>

#include "engine/games/borough/scoring.h"
#include "engine/games/borough/wording.h"

namespace borough::battle {
namespace {

bool is_named(const Rules& rules, std::string_view name) {
    const auto& total = rules.scores->total_formula();
    return rules.scores->formula().names(name) || (total && total->names(name));
}

std::string for_scoring(const Rules& rules, std::string_view key) {
    if (!rules.formula.empty()) {
        if (key == "scoring") return "The formula takes its place.";
        return "The formula takes its place, and does not name " + std::string(key) + ".";
    }
    if (key == "ratio_offset" && rules.scoring != Scoring::Ratio)
        return "Only ratio scoring has an offset.";
    if (key != "points_cap") return "";
    const int most = raw_points(rules, std::ranges::max(rules.scores->reach()), 0);
    if (rules.scoring == Scoring::Majority) return "A majority scores only 1.";
    return most < rules.points_cap ? "No army is large enough to reach it." : "";
}

std::string for_building(const Rules& rules, std::string_view key) {
    if (rules.turn_count.highest() == 0) return "There are no turns.";
    const bool has_secrets =
        rules.setup == SetUp::Secret || rules.reinforcements == Reinforcements::Hidden;
    return key == "scouts" && !has_secrets ? "Nothing is hidden, so a scout can only pass the turn."
                                           : "";
}

/// Whether every borough won is one point, so that equal points mean equal boroughs.
bool points_count_boroughs(const Rules& rules) {
    return !rules.is_written() && !rules.has_bases && std::ranges::max(rules.weights) == 1 &&
           (rules.scoring == Scoring::Majority || rules.points_cap == 1);
}

}  // namespace

std::string why_no_effect(const Rules& rules, std::string_view key) {
    const auto is_one_of = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::count(keys, key) > 0;
    };
    constexpr std::string_view kKnob = "knobs.";
    if (key.starts_with(kKnob))
        return is_named(rules, key.substr(kKnob.size()))
                   ? ""
                   : "Neither the formula nor the total names it.";
    if (key == "weights")
        return rules.scores->uses_weights() ? "" : "The formula does not name weight.";
    if (is_named(rules, key)) return "";
    if (is_one_of(
            {"scoring", "ratio_offset", "points_cap", "base_multiplier", "capture_multiplier"}))
        return for_scoring(rules, key);
    if (is_one_of({"reinforcements", "scouts", "marches"})) return for_building(rules, key);
    if (key == "turn_odds" && rules.turns_min == rules.turns_max)
        return "There is only one turn count.";
    if (key == "borough_tiebreak" && points_count_boroughs(rules))
        return "Each borough is worth 1, so level points are level boroughs.";
    return "";
}

}  // namespace borough::battle
