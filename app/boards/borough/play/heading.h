#pragma once

#include <array>
#include <optional>

#include "app/boards/board.h"
#include "engine/games/borough/state.h"

namespace borough::ui::borough_board {

/// The row above the villages: the two sides, and between them the turn with the gauge of the
/// battle, or from the battle on the points so far.
void paint_heading(const battle::Rules& rules, const battle::View& view, Seat near,
                   std::optional<std::array<int, 2>> points, const Scene& scene, Box row);

}  // namespace borough::ui::borough_board
