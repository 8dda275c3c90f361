#pragma once

#include <memory>

#include "engine/games/borough/analysis/secrets.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {

/// A position from one seat's side, in which only reinforcements are left to play.
///
/// The solver's depth is the number of soldiers that the other seat has added since. At each depth
/// from 1 on the seat decides once, and one battle may come.
struct Subgame {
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

    int battle_turn(int depth) const { return turn + depth + (moves_last && !waits ? 1 : 0); }
    int battle_weight(int depth) const { return turns.weight(battle_turn(depth)); }
    bool battle_may_come(int depth) const { return battle_weight(depth) > 0; }
    int last_depth() const { return turns.highest - battle_turn(0); }
    /// The soldiers that the seat has added when it decides at that depth, and at its battle.
    int own_depth(int depth) const { return depth - (waits ? 1 : 0); }
    int battle_depth(int depth) const { return own_depth(depth) + (moves_last ? 1 : 0); }
};

}  // namespace borough::battle
