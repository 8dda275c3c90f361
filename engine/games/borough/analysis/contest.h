#pragma once

#include <memory>

#include "engine/games/borough/analysis/secrets.h"
#include "engine/games/borough/hidden.h"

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
    /// A drawn battle is worth half a won one.
    bool counts_draws = false;

    int battle_turn(int level) const { return turn + level + (moves_last && !waits ? 1 : 0); }
    int battle_weight(int level) const { return turns.weight(battle_turn(level)); }
    bool battle_may_come(int level) const { return battle_weight(level) > 0; }
    int last_level() const { return turns.highest - battle_turn(0); }
    /// The soldiers that the seat has added when it decides at that level, and at its battle.
    int own_level(int level) const { return level - (waits ? 1 : 0); }
    int battle_level(int level) const { return own_level(level) + (moves_last ? 1 : 0); }
};

}  // namespace borough::battle
