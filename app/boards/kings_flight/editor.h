#pragma once

#include "app/boards/board.h"
#include "engine/games/kings_flight/rules.h"

namespace borough::ui::kings_flight_board {

/// Cuts room off `space` for a slider for each of the map's parameters. While one moves, the map
/// regrows on the same seed.
void draw_map_editor(const BoardHost& host, const flight::Rules& rules, Box& space);

}  // namespace borough::ui::kings_flight_board
