#pragma once

#include "engine/games/borough/state.h"

// Flaws that `master` can be given, so that a person can read it and beat it.

namespace borough::battle {

enum class Habit : std::uint8_t { None, Homing, Echoing };
inline const Names kHabitNames{"none", "homing", "echoing"};

/// The move that the habit forces on the seat to move, or kNoMove.
inline Move move_by_habit(Habit habit, const View& view) {
    constexpr int kEvery = 3;
    if (view.phase != Phase::Building || (view.turn + 1) % kEvery != 0) return kNoMove;
    if (habit == Habit::Homing && view.own.base != kNoBorough)
        return make_move(Verb::Reinforce, view.own.base);
    const bool echoes = habit == Habit::Echoing && verb_of(view.other.last) == Verb::Reinforce;
    return echoes ? view.other.last : kNoMove;
}

}  // namespace borough::battle
