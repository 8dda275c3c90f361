#include "engine/games/morix/kind.h"

#include "engine/bots/kinds.h"
#include "engine/core/game_adapter.h"
#include "engine/games/morix/flaws.h"
#include "engine/games/morix/rulebook.h"
#include "engine/games/morix/smart.h"

namespace borough::morix {
namespace {

std::vector<FigureKind> make_figures() {
    using enum FigureKind::Shape;
    std::vector<FigureKind> figures{
        {"Endings", "How often each is reached.", Shares, {"ending"}},
        {"Causes of defeat", "Among the games that were lost.", Shares, {"defeat"}},
        {"Turns played", "The length of the game.", Shares, {"turn"}},
        {"Turn of the spaceport", "Among the games in which it opened.", Shares, {"port_turn"}}};
    for (const std::string stock : {"food", "ore", "energy", "crystal", "credits", "colonists"}) {
        figures.push_back({capitalised(stock) + " over time",
                           "The mean at each checkpoint, among the games that lasted until then.",
                           Means,
                           {"history." + stock + "."}});
    }
    figures.push_back({"Events", "How often each comes in a game.", Means, {"seen."}});
    figures.push_back(
        {"Upgrades built", "The games in which each stands at the end.", Shares, {"built."}, true});
    figures.push_back({"Final rank", "The title held at the end.", Shares, {"rank"}});
    figures.push_back(
        {"Wins by crime", "The win rate of the lawful and of outlaws.", WinRates, {"criminal"}});
    return figures;
}

}  // namespace

GameKind make_kind() {
    using G = Morix;
    return {.name = "morix",
            .title = "The Morix Colony",
            .ending = "ending",
            .parameters = parameter_table().parameters(),
            .presets = {{"standard", "Thirty-six turns to gather the fortune.", {}},
                        {"gentle",
                         "More time, a smaller fortune and kinder odds.",
                         {{"turns", 44}, {"fortune", 1000}, {"hardship", 6}, {"luck", 10}}},
                        {"harsh",
                         "Less time, and worse odds in every fight.",
                         {{"turns", 33}, {"hardship", 15}, {"luck", -10}}}},
            .bots = {bot_kind<G, SmartBot>("smart",
                                           "Plans its buildings and crews, and values effects."),
                     random_bot_kind<G>(), mcts_bot_kind<G>()},
            .default_bot = "smart",
            .conditions = {{"an event", "phase == event"},
                           {"the port opens", "changed(port_open)"},
                           {"a promotion", "changed(rank)"},
                           {"turned outlaw", "criminal == 1"},
                           {"a fight or gamble", "phase == gamble"},
                           {"the fortune is made", "fortune == 1"}},
            .balance = {.figures = make_figures(),
                        .strong_bot = "smart",
                        .quick_bot = "smart",
                        .simple_bots = {}},
            .build = GameAdapter<G>::build,
            .find_flaws = [](const AnyGame& game) { return find_flaws(typed_game<G>(game)); },
            .rulebook = rulebook};
}

}  // namespace borough::morix
