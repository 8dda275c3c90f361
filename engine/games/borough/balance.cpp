#include "engine/games/borough/balance.h"

#include <numeric>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/hidden.h"
#include "engine/games/borough/learning/learning.h"
#include "engine/games/borough/rulebook.h"

namespace borough::battle {
namespace {

const Rules& rules_of(const AnyGame& game) {
    return typed_game<BoroughBattle>(game).rules();
}

/// Half are even with a few soldiers moved, and half are lumpy.
BotChoice random_pattern(const Rules& rules, Rng& rng) {
    Army army{};
    if (rng.below(2) == 0) {
        const int even = rules.opening_soldiers * rng.between(5, 10) / 10;
        const auto total_weight =
            std::reduce(rules.weights_in_force.begin(), rules.weights_in_force.end());
        for (int borough = 0; borough < rules.count; ++borough) {
            army[borough] =
                static_cast<std::int16_t>(even * rules.weights_in_force[borough] / total_weight);
        }
    }
    scatter_in_clumps(army, rules.count,
                      rules.opening_soldiers - std::reduce(army.begin(), army.end(), 0), 3, rng);
    Names cycle;
    for (const std::string& key : rules.keys) {
        cycle.insert(cycle.begin() + rng.below(static_cast<int>(cycle.size()) + 1), key);
    }
    for (int changes = rng.below(3); changes > 0; --changes) {
        if (rng.below(2) == 0 && cycle.size() > 1) {
            cycle.pop_back();
        } else {
            cycle.push_back(rules.keys[rng.below(rules.count)]);
        }
    }
    BotChoice bot{"pattern", {{"opening", Integers(army.begin(), army.begin() + rules.count)}}};
    if (rules.has_bases) bot.options["base"] = rules.keys[rng.below(rules.count)];
    if (rules.turns_max > 0) bot.options["cycle"] = cycle;
    return bot;
}

}  // namespace

BalanceKit make_balance_kit() {
    using enum FigureKind::Shape;
    return {
        .figures =
            {{"Margin", "First's points less second's, in the battle.", Shares, {"margin"}},
             {"What decided it", "Points, boroughs won, or the tie rule.", Shares, {"decided_by"}},
             {"First's win rate by turn count",
              "Among the games of each length.",
              WinRates,
              {"turns"}},
             {"Points by borough",
              "Each seat's mean points there, before any total.",
              Means,
              {"first.points.", "second.points."}},
             {"First's win rate by its base",
              "Among the games with first's base there.",
              WinRates,
              {"first.base"}},
             {"First's win rate by second's base",
              "Among the games with second's base there.",
              WinRates,
              {"second.base"}}},
        .strong_bot = "expert",
        .quick_bot = "greedy",
        .simple_bots = {"mirror", "even", "pattern"},
        .random_strategy = [](const AnyGame& game,
                              Rng& rng) { return random_pattern(rules_of(game), rng); },
        .opening_column =
            [](const AnyGame& game, std::string_view heading) {
                return rules_of(game).find_borough(heading);
            },
        .opening_columns = [](const AnyGame& game) { return rules_of(game).boroughs; },
        .opening_moves =
            [](const AnyGame& game, const Integers& opening) {
                return typed_game<BoroughBattle>(game).opening_moves(
                    opening, rules_of(game).opening_soldiers);
            },
        .make_kernel = make_kernel,
        .learning = &master_learning(),
        .figure_names = {{"margin", "margin", "First's mean margin"},
                         {"margin_spread", "margin_spread", "Spread of margins"},
                         {"decided_by.points", "decided_by.points", "Decided by points"},
                         {"decided_by.boroughs", "decided_by.boroughs", "Decided by boroughs won"},
                         {"decided_by.tie", "tie_rule", "Decided by the tie rule"}},
        .classifications = opening_shapes,
        .levers = own_levers,
        .score_sheets = score_sheets};
}

}  // namespace borough::battle
