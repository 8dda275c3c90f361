#include "engine/bots/smart_kind.h"
#include "engine/games/share_wars/smart.h"

namespace borough::shares {

GameKind make_kind() {
    GameKind kind = smart_game_kind<ShareWars, SmartBot>(
        "share-wars", "Share Wars", parameter_table().parameters(),
        "Weighs growth, dividends and bonuses, for itself and its rivals.");
    kind.presets = {{"standard", "Four players on the full grid.", {}},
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
                     {{"players", 6}, {"rows", 9}, {"shares", 32}, {"end_size", 42}}}};
    kind.conditions = {{"a merger", "phase == merging"},
                       {"three or four merge", "merging >= 3"},
                       {"lead changes", "changed(leader)"},
                       {"the bag is empty", "bag == 0"}};

    using enum FigureKind::Shape;
    kind.balance.figures = {
        {"Rounds played", "The length of the game.", Shares, {"turn"}},
        {"Mergers", "How many a game has.", Shares, {"mergers"}},
        {"How it ended", "The tiles ran out, or a player declared the end.", Shares, {"ended_by"}},
        {"Merger choices", "How often in a game holders sell all, and trade.", Means, {"choices."}},
        {"Final size", "Each corporation's mean tiles at the end.", Means, {"size."}},
        {"Merger bonuses", "Each seat's mean income from them.", Means, {"bonuses."}},
        {"Dividends", "Each seat's mean income from them.", Means, {"dividends."}}};
    return kind;
}

}  // namespace borough::shares
