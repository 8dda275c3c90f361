#include <fmt/format.h>

#include <ranges>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/balance.h"
#include "engine/games/borough/game.h"

namespace borough::battle {
namespace {

/// From no cap to a cap of 1 would be no small step.
constexpr std::int64_t kMildCap = 5;

Settings without_bases(const Rules& rules) {
    if (rules.formula.empty()) return {{"base_multiplier", 1}, {"capture_multiplier", 1}};
    std::string formula = rules.formula;
    const std::vector<Token> tokens = tokens_of(formula, [](const std::string&) { return false; });
    for (const Token& token : std::views::reverse(tokens)) {
        if (token.is("home") || token.is("away"))
            formula.replace(token.range.at, token.range.length, "0");
    }
    return {{"formula", formula}};
}

/// The two counts around the mean, since an odd count may play unlike an even one.
std::vector<Lever::Step> known_counts(const TurnOdds& odds) {
    std::int64_t weights = 0;
    std::int64_t turns = 0;
    for (int count = odds.lowest(); count <= odds.highest(); ++count) {
        weights += odds.weight(count);
        turns += std::int64_t{count} * odds.weight(count);
    }
    std::vector<Lever::Step> steps;
    for (const std::int64_t count : {turns / weights, turns / weights + 1})
        steps.push_back({fmt::format("known to be {}", count),
                         {{"turns_min", count}, {"turns_max", count}, {"turn_odds", Integers{}}}});
    return steps;
}

}  // namespace

std::vector<Lever> own_levers(const AnyGame& game) {
    const Rules& rules = typed_game<BoroughBattle>(game).rules();
    std::vector<Lever> levers;
    if (rules.has_bases) levers.push_back({"", "Bases", {{"none", without_bases(rules)}}});
    if (rules.turn_count.lowest() < rules.turn_count.highest())
        levers.push_back({"", "Hidden turn count", known_counts(rules.turn_count)});
    if (rules.points_cap == 0)
        levers.push_back(
            {"points_cap", "Points cap", {{std::to_string(kMildCap), {{"points_cap", kMildCap}}}}});
    return levers;
}

}  // namespace borough::battle
