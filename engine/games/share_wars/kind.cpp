#include "engine/games/share_wars/kind.h"

#include "engine/bots/kinds.h"
#include "engine/core/game_adapter.h"
#include "engine/games/share_wars/rulebook.h"
#include "engine/games/share_wars/smart.h"

namespace borough::shares {

GameKind make_kind() {
    using G = ShareWars;
    using enum FigureKind::Shape;
    return {
        .name = "share-wars",
        .title = "Share Wars",
        .ending = "end",
        .parameters = parameter_table().parameters(),
        .presets = {{"standard", "Four players on the full grid.", {}},
                    {"duel",
                     "Two players on a small grid: a quick game.",
                     {{"players", 2},
                      {"columns", 8},
                      {"rows", 6},
                      {"corporations", 5},
                      {"shares", 16},
                      {"safe_size", 8},
                      {"end_size", 22}}},
                    {"trio",
                     "Three players on a middling grid.",
                     {{"players", 3},
                      {"columns", 10},
                      {"rows", 7},
                      {"corporations", 6},
                      {"shares", 20},
                      {"safe_size", 9},
                      {"end_size", 30}}},
                    {"five",
                     "Five players on the largest grid.",
                     {{"players", 5}, {"rows", 9}, {"shares", 28}, {"end_size", 42}}},
                    {"crowd",
                     "Six players on the largest grid.",
                     {{"players", 6}, {"rows", 9}, {"shares", 32}, {"end_size", 42}}}},
        .bots = {bot_kind<G, SmartBot>(
                     "smart", "Weighs growth, dividends and bonuses, for itself and its rivals."),
                 random_bot_kind<G>(), mcts_bot_kind<G>()},
        .default_bot = "smart",
        .conditions = {{"a merger", "phase == merging"},
                       {"three or four merge", "merging >= 3"},
                       {"lead changes", "changed(leader)"},
                       {"the bag is empty", "bag == 0"}},
        .balance =
            {.figures =
                 {{"Rounds played", "The length of the game.", Shares, {"turn"}},
                  {"Mergers", "How many a game has.", Shares, {"mergers"}},
                  {"How it ended",
                   "The tiles ran out, or a player declared the end.",
                   Shares,
                   {"ended_by"}},
                  {"Merger choices",
                   "How often in a game holders sell all, and trade.",
                   Means,
                   {"choices."}},
                  {"Final size", "Each corporation's mean tiles at the end.", Means, {"size."}},
                  {"Merger bonuses", "Each seat's mean income from them.", Means, {"bonuses."}},
                  {"Dividends", "Each seat's mean income from them.", Means, {"dividends."}}},
             .strong_bot = "smart",
             .quick_bot = "smart",
             .simple_bots = {}},
        .build = GameAdapter<G>::build,
        .rulebook = rulebook};
}

}  // namespace borough::shares
