#include <fmt/format.h>

#include "engine/core/text.h"
#include "engine/games/kings_flight/game.h"

namespace borough::flight {
namespace {

RuleSection summons(const Rules& rules, Verb verb, const std::string& title) {
    return {"", capitalised(title) + ". " + verb_help(rules, verb), static_cast<int>(verb)};
}

}  // namespace

std::string verb_help(const Rules& rules, Verb verb) {
    const std::string turns = counted(rules.disaster_turns, "turn");
    switch (verb) {
        case Verb::Builder: return "Bridges a tile of river, or drains a tile of flood.";
        case Verb::Miner: return "Digs through a tile of mountain or rockfall.";
        case Verb::Ranger:
            return "Beats out the wildfire on and around a tile, or drives off wolves.";
        case Verb::Rest: return "The king stays where he is, and his turn ends.";
        case Verb::Flood:
            return "Starts at or beside a river, covers a cross of five tiles for " + turns +
                   ", and breaks bridges.";
        case Verb::Rockfall:
            return "Starts at or beside a mountain, and walls off three tiles from north to south "
                   "until they are dug out.";
        case Verb::Wildfire:
            return "Burns the forest on and around a tile for " + turns +
                   ". A king who stops beside it loses a heart.";
        case Verb::Wolves:
            return fmt::format(
                "They hide in the fog. Once uncovered they hunt for {}, at {} steps a turn, bite "
                "once for a heart, and leave.",
                turns, kWolfPace);
        default: return "The monster saves its power.";
    }
}

const char* verb_gist(Verb verb) {
    switch (verb) {
        case Verb::Builder: return "Rivers, floods";
        case Verb::Miner: return "Peaks, rockfalls";
        case Verb::Ranger: return "Fire, wolves";
        case Verb::Rest: return "Stay here";
        case Verb::Flood: return "By a river";
        case Verb::Rockfall: return "By a mountain";
        case Verb::Wildfire: return "In a forest";
        case Verb::Wolves: return "In the fog";
        default: return "Save power";
    }
}

Rulebook KingsFlight::rulebook() const {
    Rulebook book;
    book.push_back(
        {"The flight",
         fmt::format(
             "The king wins by reaching the haven within {}. The monster wins if night "
             "falls first, or if the king loses his {}. The monster sees the whole map. The "
             "king uncovers {} tiles round him as he goes.",
             counted(rules_.nightfall, "turn"), counted(rules_.hearts, "heart"), rules_.sight)});
    book.push_back(
        {"The king's turn",
         fmt::format(
             "He may summon one unit within {}, and then marches up to {} steps or rests. A "
             "forest takes two steps; mountains, rivers and disasters bar the way. He gains "
             "{} gold a turn, and {} by stopping on a chest. A unit stays at its post, "
             "where no disaster can be summoned.",
             counted(rules_.call_range, "tile"), rules_.pace, rules_.income, rules_.chest_gold)});
    for (const Unit unit : kUnits)
        book.push_back(summons(rules_, verb_for(unit),
                               fmt::format("{}, {} gold", name_of(unit), rules_.cost(unit))));
    book.push_back(
        {"The monster's turn", fmt::format("It summons one disaster within {} of the king, or "
                                           "waits. It gains {} power a turn, and can hold {}.",
                                           counted(rules_.monster_range, "tile"),
                                           rules_.power_income, rules_.most_power)});
    for (const Disaster disaster : kDisasters)
        book.push_back(
            summons(rules_, verb_for(disaster),
                    fmt::format("{}, {} power", name_of(disaster), rules_.cost(disaster))));
    book.push_back({"", "King's Flight follows a student team's prototype at AIE."});
    return book;
}

}  // namespace borough::flight
