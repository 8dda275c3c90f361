#pragma once

#include <memory>

#include "engine/games/borough/analysis/secrets.h"
#include "engine/games/borough/hidden.h"
#include "engine/games/borough/scoring.h"

namespace borough::battle {

/// A position from one seat's side, in which only reinforcements are left to play.
///
/// The solver's level is the number of soldiers that the other seat has added since. At each level
/// from 1 on the seat decides once, and one battle may come.
struct Contest {
    Seat seat = kFirst;
    /// A turn ends with this seat's move, which it makes knowing the other's.
    bool moves_last = false;
    /// The other seat moves next.
    bool waits = false;
    bool perfect = false;
    Army mine{};
    /// Without the soldiers that `secrets` place.
    Army theirs{};
    int base = kNoBorough;
    int turn = 0;
    TurnsPossible turns{};
    std::shared_ptr<const Secrets> secrets;

    int battle_turn(int level) const { return turn + level + (moves_last && !waits ? 1 : 0); }
    bool battle_may_come(int level) const { return battle_turn(level) >= turns.lowest; }
    int last_level() const { return turns.highest - battle_turn(0); }
    int counts() const { return turns.highest - turns.lowest + 1; }
    /// The soldiers that the seat has added when it decides at that level, and at its battle.
    int own_level(int level) const { return level - (waits ? 1 : 0); }
    int battle_level(int level) const { return own_level(level) + (moves_last ? 1 : 0); }
};

/// One borough's part of a sum that is above `losing_lead` just when the seat wins the battle. A
/// point in it outweighs every borough.
inline int lead(const Rules& rules, int borough, int mine, int theirs, int base, int their_base) {
    const auto held = [&](int larger, int smaller, int home, int away) {
        return (rules.count + 1) * raw_points(rules, larger, smaller) *
                   worth(rules, borough, home, away) +
               (rules.borough_tiebreak ? 1 : 0);
    };
    if (mine == theirs) return 0;
    return mine > theirs ? held(mine, theirs, base, their_base)
                         : -held(theirs, mine, their_base, base);
}

inline int losing_lead(const Rules& rules, Seat seat) {
    return tie_winner(rules) == seat ? -1 : 0;
}

inline bool wins(const Rules& rules, Seat seat, const Army& mine, const Army& theirs, int base,
                 int their_base) {
    int total = 0;
    for (int borough = 0; borough < rules.count; ++borough)
        total += lead(rules, borough, mine[borough], theirs[borough], base, their_base);
    return total > losing_lead(rules, seat);
}

/// The chance of winning a battle between those armies, over the secrets.
inline double battle_odds(const Rules& rules, Seat seat, const Army& mine, const Army& theirs,
                          int base, const Secrets& secrets) {
    double odds = 0;
    for (const Secret& secret : secrets.cases) {
        if (wins(rules, seat, mine, theirs + secret.soldiers, base, secret.base))
            odds += secret.chance;
    }
    return std::min(odds, 1.0);
}

inline Army army_of(const Side& side) {
    return side.opening + side.reinforced + side.marched;
}

}  // namespace borough::battle
