#include "engine/games/clearance/kind.h"

#include "engine/bots/kinds.h"
#include "engine/core/game_adapter.h"
#include "engine/games/clearance/flaws.h"
#include "engine/games/clearance/rulebook.h"
#include "engine/games/clearance/smart.h"

namespace borough::clearance {
namespace {

std::vector<Flaw> list_flaws(const AnyGame& game) {
    std::vector<Flaw> flaws;
    for (const StoryFlaw& flaw : story_flaws(typed_game<Clearance>(game)))
        flaws.push_back({flaw.line, flaw.text});
    return flaws;
}

std::vector<FigureKind> figure_kinds() {
    using enum FigureKind::Shape;
    return {
        {"Endings", "How often each is reached.", Shares, {"ending"}},
        {"Causes of defeat", "Among the games that were lost.", Shares, {"defeat"}},
        {"Nodes reached", "The share of games that get to each.", Shares, {"seen."}, true},
        {"Win rate by node", "Among the games that get to it.", WinRates, {"seen."}, true},
        {"Where games are lost", "The node of the last choice.", Shares, {"lost_at"}},
        {"Win rate by flag", "Among the games that end with it set.", WinRates, {"flag."}, true},
        {"Credits over time", "In the games that last so long.", Means, {"credits_after."}},
        {"Clones over time", "In the games that last so long.", Means, {"clones_after."}},
        {"Choices made", "The length of the game.", Shares, {"turn"}}};
}

}  // namespace

GameKind make_kind() {
    using G = Clearance;
    return {.name = "clearance",
            .title = "Above Your Clearance",
            .ending = "ending",
            .parameters = parameter_table().parameters(),
            .presets = {{"standard", "Three clones and a week's pay.", {}},
                        {"lenient",
                         "More clones, more credits and kinder odds: for seeing the sights.",
                         {{"credits", 100}, {"clones", 5}, {"luck", 10}}},
                        {"austerity",
                         "Two clones, little money and worse odds.",
                         {{"credits", 40}, {"clones", 2}, {"luck", -10}}}},
            .bots = {bot_kind<G, SmartBot>(
                         "smart", "Plans over the whole story for the best chance of winning."),
                     random_bot_kind<G>(), mcts_bot_kind<G>()},
            .default_bot = "smart",
            .conditions = {{"clones change", "changed(clones)"},
                           {"nearly broke", "credits <= 10"},
                           {"a roll is next", "phase == rolling"},
                           {"a choice is hidden", "hidden > 0"}},
            .balance = {.figures = figure_kinds(),
                        .strong_bot = "smart",
                        .quick_bot = "smart",
                        .simple_bots = {}},
            .build = GameAdapter<G>::build,
            .find_flaws = list_flaws,
            .rulebook = rulebook};
}

}  // namespace borough::clearance
