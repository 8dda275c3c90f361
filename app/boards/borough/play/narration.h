#pragma once

#include <string>

#include "engine/games/borough/scoring.h"

// What the Play board says.

namespace borough::ui::borough_board {

/// What a newcomer needs to know at this moment.
std::string guidance(const battle::Rules& rules, const battle::View& view, Seat seat);

/// "6 points to 4, after 14 turns."
std::string reason(const battle::Rules& rules, const battle::Battle& battle, int turns);

}  // namespace borough::ui::borough_board
