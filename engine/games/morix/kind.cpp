#include "engine/bots/smart_kind.h"
#include "engine/games/morix/smart.h"

namespace borough::morix {

GameKind make_kind() {
    GameKind kind = smart_game_kind<Morix, SmartBot>(
        "morix", "The Morix Colony", parameter_table().parameters(),
        "Plans its buildings and crews, and values effects.");
    kind.ending = "ending";
    kind.presets = {{"standard", "Thirty-six turns to gather the fortune.", {}},
                    {"gentle",
                     "More time, a smaller fortune and kinder odds.",
                     {{"turns", 44}, {"fortune", 1000}, {"hardship", 6}, {"luck", 10}}},
                    {"harsh",
                     "Less time, and worse odds in every fight.",
                     {{"turns", 33}, {"hardship", 15}, {"luck", -10}}}};
    kind.conditions = {
        {"an event", "phase == event"},           {"the port opens", "changed(port_open)"},
        {"a promotion", "changed(rank)"},         {"turned outlaw", "criminal == 1"},
        {"a fight or gamble", "phase == gamble"}, {"the fortune is made", "fortune == 1"}};

    using enum FigureKind::Shape;
    std::vector<FigureKind>& figures = kind.balance.figures;
    figures = {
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
    return kind;
}

}  // namespace borough::morix
