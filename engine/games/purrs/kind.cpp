#include "engine/bots/smart_kind.h"
#include "engine/games/purrs/smart.h"

namespace borough::purrs {

GameKind make_kind() {
    GameKind kind = smart_game_kind<Purrs, SmartBot>(
        "purrs", "Points and Purrs", parameter_table().parameters(),
        "Learns each cat's pattern by watching, and builds its deck to suit.");
    kind.presets = {{"standard", "The whole ladder, on two lives.", {}},
                    {"kitten",
                     "A gentle climb: five lives, more HP and a larger hand.",
                     {{"lives", 5}, {"hp", 14}, {"hand", 5}}},
                    {"alley",
                     "For those who know the patterns: one life, and tougher cats.",
                     {{"lives", 1}, {"cat_hp", 105}}}};
    kind.conditions = {{"a fight is won", "phase == win"},
                       {"a fight is lost", "phase == lose"},
                       {"the deck runs out", "cards_left == 0"},
                       {"a close fight", "hp <= 3 and cat_hp <= 3"},
                       {"a new cat", "changed(cat)"}};

    using enum FigureKind::Shape;
    kind.balance.figures = {
        {"Win rate by enemy",
         "How often the first fight with each cat is won, among the games that met it.",
         Shares,
         {"first_try."},
         true},
        {"Beaten in the end",
         "How often each cat is beaten with retries counted, among the games that met it.",
         Shares,
         {"beaten."},
         true},
        {"Use of each card", "How often in a game the player plays it.", Means, {"uses."}},
        {"Damage by card",
         "The damage that the player deals with it in a game.",
         Means,
         {"dealt."}},
        {"Causes of defeat", "The fights lost in a game, by what ran out.", Means, {"lost_by."}},
        {"Use of each deck",
         "The fights in a game with each prebuilt deck.",
         Means,
         {"fights_with."}},
        {"HP lost by enemy",
         "Over all fights with it, in the games that met it.",
         Means,
         {"hp_lost."}},
        {"Turns by enemy",
         "Over all fights with it, in the games that met it.",
         Means,
         {"turns_with."}},
        {"Lives left", "At the end of the game.", Shares, {"lives"}}};
    return kind;
}

}  // namespace borough::purrs
