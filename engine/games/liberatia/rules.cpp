#include "engine/games/liberatia/rules.h"

#include "engine/games/liberatia/content.h"

namespace borough::liberatia {

const ParameterTable<Rules>& parameter_table() {
    constexpr int kLargestGroup = kMostPeople / 3;
    static const ParameterTable<Rules> table =
        ParameterTable<Rules>()
            .add(&Rules::followers, "followers", "Followers", 0, kLargestGroup,
                 "The people on the player's side at the start.")
            .add(&Rules::undecided, "undecided", "Undecided", 1, kLargestGroup,
                 "The people on neither side at the start.")
            .add(&Rules::loyalists, "loyalists", "Loyalists", 0, kLargestGroup,
                 "The people on the regime's side at the start.")
            .add(&Rules::rounds, "rounds", "Rounds", kMostOverlords, kMostRounds,
                 "After this many the Lid shuts, and the game is lost.")
            .add(&Rules::sway, "sway", "Sway", 0, 100,
                 "What holding everyone would add to a side's chances, and take off the other's. A "
                 "share of the people gives that share of it.")
            .add(&Rules::bonus, "bonus", "Round's bonus", 0, 50,
                 "Added to the chance of one random kind of action each round, for both sides.")
            .add(&Rules::pressure, "pressure", "Pressure a round", 0, 50,
                 "What the regime's chance grows by each round, until the player succeeds.")
            .add(&Rules::clue, "clue", "Bonus a clue", 0, 30,
                 "What each clue adds to the chance to depose that overlord.")
            .add(&Rules::wariness, "wariness", "Wariness", 0, 30,
                 "What each fallen overlord adds to the guard of the others.")
            .add(&Rules::player_edge, "player_edge", "Player's edge", -50, 50,
                 "Added to every chance of the player's.")
            .add(&Rules::regime_edge, "regime_edge", "Regime's edge", -50, 50,
                 "Added to every chance of the regime's.")
            .add(&Rules::content, content_parameter("actions and overlords"));
    return table;
}

}  // namespace borough::liberatia
