#include "engine/games/purrs/kind.h"

#include "engine/bots/kinds.h"
#include "engine/core/game_adapter.h"
#include "engine/games/purrs/flaws.h"
#include "engine/games/purrs/rulebook.h"
#include "engine/games/purrs/smart.h"

namespace borough::purrs {
namespace {

std::vector<FigureKind> figures() {
    using enum FigureKind::Shape;
    return {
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
}

}  // namespace

GameKind make_kind() {
    using G = Purrs;
    return {.name = "purrs",
            .title = "Points and Purrs",
            .ending = "end",
            .parameters = parameter_table().parameters(),
            .presets = {{"standard", "The whole ladder, on two lives.", {}},
                        {"kitten",
                         "A gentle climb: five lives, more HP and a larger hand.",
                         {{"lives", 5}, {"hp", 14}, {"hand", 5}}},
                        {"alley",
                         "For those who know the patterns: one life, and tougher cats.",
                         {{"lives", 1}, {"cat_hp", 105}}}},
            .bots = {bot_kind<G, SmartBot>(
                         "smart",
                         "Learns each cat's pattern by watching, and builds its deck to suit."),
                     random_bot_kind<G>(), mcts_bot_kind<G>()},
            .default_bot = "smart",
            .conditions = {{"a fight is won", "phase == win"},
                           {"a fight is lost", "phase == lose"},
                           {"the deck runs out", "cards_left == 0"},
                           {"a close fight", "hp <= 3 and cat_hp <= 3"},
                           {"a new cat", "changed(cat)"}},
            .balance = {.figures = figures(),
                        .strong_bot = "smart",
                        .quick_bot = "smart",
                        .simple_bots = {}},
            .build = GameAdapter<G>::build,
            .find_flaws = [](const AnyGame& game) { return find_flaws(typed_game<G>(game)); },
            .rulebook = rulebook};
}

}  // namespace borough::purrs
