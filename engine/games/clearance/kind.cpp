#include "engine/bots/smart_kind.h"
#include "engine/games/clearance/smart.h"

namespace borough::clearance {

GameKind make_kind() {
    GameKind kind = smart_game_kind<Clearance, SmartBot>(
        "clearance", "Above Your Clearance", parameter_table().parameters(),
        "Plans over the whole story for the best chance of winning.");
    kind.ending = "ending";
    kind.presets = {{"standard", "Three clones and a week's pay.", {}},
                    {"lenient",
                     "More clones, more credits and kinder odds: for seeing the sights.",
                     {{"credits", 100}, {"clones", 5}, {"luck", 10}}},
                    {"austerity",
                     "Two clones, little money and worse odds.",
                     {{"credits", 40}, {"clones", 2}, {"luck", -10}}}};
    kind.conditions = {{"clones change", "changed(clones)"},
                       {"nearly broke", "credits <= 10"},
                       {"a roll is next", "phase == rolling"},
                       {"a choice is hidden", "hidden > 0"}};

    using enum FigureKind::Shape;
    kind.balance.figures = {
        {"Endings", "How often each is reached.", Shares, {"ending"}},
        {"Causes of defeat", "Among the games that were lost.", Shares, {"defeat"}},
        {"Nodes reached", "The share of games that get to each.", Shares, {"seen."}, true},
        {"Win rate by node", "Among the games that get to it.", WinRates, {"seen."}, true},
        {"Where games are lost", "The node of the last choice.", Shares, {"lost_at"}},
        {"Win rate by flag", "Among the games that end with it set.", WinRates, {"flag."}, true},
        {"Credits over time", "In the games that last so long.", Means, {"credits_after."}},
        {"Clones over time", "In the games that last so long.", Means, {"clones_after."}},
        {"Choices made", "The length of the game.", Shares, {"turn"}}};
    return kind;
}

}  // namespace borough::clearance
