#include "engine/games/morix/rules.h"

namespace borough::morix {

const ParameterTable<Rules>& parameter_table() {
    static const ParameterTable<Rules> table =
        ParameterTable<Rules>()
            .add(&Rules::turns, "turns", "Turns", 8, kMostTurns,
                 "The game is lost if it is not won within this many.")
            .add(&Rules::fortune, "fortune", "Fortune", 50, 20'000,
                 "The credits that the winning endings ask for.")
            .add(&Rules::orders, "orders", "Orders a turn", 1, kMostOrders,
                 "Moving a colonist or tuning the radio takes one.")
            .add(&Rules::output, "output", "Output %", 25, 300,
                 "Scales all that the colonists make.")
            .add(&Rules::growth_food, "growth_food", "Food to grow", 0, 50,
                 "What waking a new colonist costs, beyond the next turn's meals.")
            .add(&Rules::high_morale, "high_morale", "High morale", 1, 100,
                 "From this morale up, the colonists make more.")
            .add(&Rules::morale_bonus, "morale_bonus", "Morale bonus %", 0, 100,
                 "How much more they make with high morale.")
            .add(&Rules::hardship, "hardship", "Hardship", 0, 50,
                 "The morale lost in a turn of hunger, and in a blackout.")
            .add(&Rules::event_chance, "event_chance", "Event chance %", 0, 100,
                 "The chance of an event in the turn after one.")
            .add(&Rules::event_rise, "event_rise", "Event rise %", 0, 100,
                 "What each quiet turn adds to that chance.")
            .add(&Rules::event_rest, "event_rest", "Event rest", 0, 40,
                 "The turns for which an event cannot come again.")
            .add(&Rules::luck, "luck", "Luck %", -50, 50,
                 "Added to the chance of every fight and gamble.")
            .add(&Rules::content, content_parameter("events, buildings, ranks and endings"));
    return table;
}

}  // namespace borough::morix
