#include "engine/games/kings_flight/kind.h"

#include "engine/bots/kinds.h"
#include "engine/core/game_adapter.h"
#include "engine/games/kings_flight/game.h"
#include "engine/games/kings_flight/rulebook.h"
#include "engine/games/kings_flight/smart.h"

namespace borough::flight {
namespace {

std::vector<Preset> presets() {
    return {{"classic", "A long road through mountains, rivers and forests.", {}},
            {"highlands",
             "Long ridges and one river: work for miners.",
             {{"mountains", 9}, {"mountain_size", 10}, {"mountain_stretch", 80}, {"rivers", 1}}},
            {"delta",
             "Rivers that split and wander: work for builders.",
             {{"mountains", 3},
              {"rivers", 3},
              {"river_splits", 15},
              {"river_wander", 70},
              {"nightfall", 25}}},
            {"dash",
             "A small map, for a short game.",
             {{"columns", 16},
              {"rows", 9},
              {"mountains", 3},
              {"rivers", 1},
              {"forests", 4},
              {"chests", 2},
              {"gold", 4},
              {"nightfall", 10}}}};
}

std::vector<NamedCondition> conditions() {
    return {{"king is wounded", "changed(king.hearts)"},
            {"last heart", "king.hearts == 1"},
            {"haven is near", "king.distance <= 4"},
            {"wolves are summoned", "changed(monster.disasters.wolves)"},
            {"king escapes", "ending == haven"},
            {"king is slain", "ending == slain"},
            {"night falls", "ending == nightfall"}};
}

BalanceKit balance_kit() {
    using enum FigureKind::Shape;
    BalanceKit kit;
    kit.figures = {
        {"How it ended", "At the haven, at nightfall, or with the king slain.", Shares, {"ending"}},
        {"Turns played", "The length of each game.", Shares, {"turn"}},
        {"Steps short of the haven", "Where the king stood at the end.", Shares, {"king.distance"}},
        {"Hearts left", "The king's hearts at the end.", Shares, {"king.hearts"}},
        {"Units summoned", "The mean number of each in a game.", Means, {"king.units."}},
        {"Disasters summoned",
         "The mean number of each in a game.",
         Means,
         {"monster.disasters."}}};
    kit.strong_bot = "smart";
    kit.quick_bot = "smart";
    return kit;
}

}  // namespace

GameKind make_kind() {
    using G = KingsFlight;
    return {
        .name = "kings-flight",
        .title = "King's Flight",
        .ending = "end",
        .parameters = parameter_table().parameters(),
        .presets = presets(),
        .bots = {bot_kind<G, SmartBot>(
                     "smart", "Shortens the king's cheapest way, or as the monster lengthens it."),
                 random_bot_kind<G>(), mcts_bot_kind<G>()},
        .default_bot = "smart",
        .conditions = conditions(),
        .balance = balance_kit(),
        .build = GameAdapter<G>::build,
        .rulebook = rulebook};
}

}  // namespace borough::flight
