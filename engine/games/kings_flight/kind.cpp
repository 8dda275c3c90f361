#include "engine/bots/smart_kind.h"
#include "engine/games/kings_flight/game.h"
#include "engine/games/kings_flight/smart.h"

namespace borough::flight {

GameKind make_kind() {
    GameKind kind = smart_game_kind<KingsFlight, SmartBot>(
        "kings-flight", "King's Flight", parameter_table().parameters(),
        "Shortens the king's cheapest way, or as the monster lengthens it.");
    kind.presets = {
        {"classic", "A long road through mountains, rivers and forests.", {}},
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
    kind.conditions = {{"king is wounded", "changed(king.hearts)"},
                       {"last heart", "king.hearts == 1"},
                       {"haven is near", "king.distance <= 4"},
                       {"wolves are summoned", "changed(monster.disasters.wolves)"},
                       {"king escapes", "ending == haven"},
                       {"king is slain", "ending == slain"},
                       {"night falls", "ending == nightfall"}};

    using enum FigureKind::Shape;
    kind.balance.figures = {
        {"How it ended", "At the haven, at nightfall, or with the king slain.", Shares, {"ending"}},
        {"Turns played", "The length of each game.", Shares, {"turn"}},
        {"Steps short of the haven", "Where the king stood at the end.", Shares, {"king.distance"}},
        {"Hearts left", "The king's hearts at the end.", Shares, {"king.hearts"}},
        {"Units summoned", "The mean number of each in a game.", Means, {"king.units."}},
        {"Disasters summoned",
         "The mean number of each in a game.",
         Means,
         {"monster.disasters."}}};
    return kind;
}

}  // namespace borough::flight
