#pragma once

#include <string>

#include "engine/games/borough/scoring.h"

// What the Play board says. `names` are those of the scene.

namespace borough::ui {

/// What a newcomer needs to know at this moment.
std::string guidance(const battle::Rules& rules, const battle::View& view, Seat seat);

/// The chance that the battle comes after the turn being played, from the rules alone.
double battle_chance(const battle::Rules& rules, const battle::View& view);

/// "You win!"
std::string headline(const battle::Battle& battle, const Names& names);
/// "6 points to 4, after 14 turns."
std::string reason(const battle::Rules& rules, const battle::Battle& battle, int turns);

}  // namespace borough::ui
