#include <fmt/format.h>

#include "engine/core/text.h"
#include "engine/games/morix/game.h"
#include "engine/games/morix/words.h"

namespace borough::morix {

Rulebook Morix::rulebook() const {
    const auto endings = [&](bool win) {
        Names lines;
        for (const Ending& ending : content().endings) {
            if (ending.win != win) continue;
            lines.push_back(fmt::format("{}: {}.", ending.name,
                                        ending.when == Ending::When::Time
                                            ? counted(rules_.turns, "turn") + " have passed"
                                            : requirements_words(*this, ending.requirements)));
        }
        return join(lines, "\n");
    };
    const auto ladder = [&](const std::vector<Milestone>& steps) {
        Names lines{steps.front().name};
        for (const Milestone& step : std::span(steps).subspan(1))
            lines.push_back(
                fmt::format("{} ({})", step.name, requirements_words(*this, step.requirements)));
        return join(lines, ", then ");
    };
    return {
        {"The aim",
         "Your elder brother has banished you to a small planet. Make it rich, and go "
         "back. You win by any of these:\n" +
             endings(true)},
        {"A turn",
         fmt::format("Give up to {}: each moves one colonist to another job, or tunes the "
                     "radio. You may also raise one building. Then end the turn, and the "
                     "colony works. Colonists keep their jobs until you move them.",
                     counted(rules_.orders, "order"))},
        {"The jobs",
         "The farm grows food, the mine digs ore for buildings, the plant makes the energy "
         "that buildings use, and the caves yield crystal, which a spaceport exports for "
         "credits. Guards add to defence, which raises your chance in a fight."},
        {"Food, energy and morale",
         fmt::format("Each colonist eats 1 food a turn. If there is housing, and food for another "
                     "turn with {} to spare, the spare food wakes a new colonist. A turn of hunger "
                     "costs {} morale, and so does a blackout, which also stops exports. With "
                     "morale of {} or more, everyone makes {}% more.",
                     rules_.growth_food, rules_.hardship, rules_.high_morale, rules_.morale_bonus)},
        {"Events",
         fmt::format("After a turn there is a {}% chance of an event, and {}% more for each quiet "
                     "turn before it. Visitors come only once the spaceport stands. A radio makes "
                     "the events of one band likelier. An outlaw meets other visitors than the "
                     "lawful do. Every answer shows its cost, its effects and its chance.",
                     rules_.event_chance, rules_.event_rise)},
        {"Stages and ranks",
         fmt::format("The colony passes through {}.\nYou rise through {}. Rank and "
                     "reputation change how you are addressed.",
                     ladder(content().stages), ladder(content().ranks))},
        {"Defeat", endings(false)},
        {"The score",
         fmt::format("A point for every {} credits, {} for each colonist, and the points of your "
                     "upgrades, your titles and the ending. A win adds {} for each turn to spare.",
                     kCreditsPerPoint, kPointsPerColonist, kPointsPerSpareTurn)}};
}

}  // namespace borough::morix
