#pragma once

#include "app/boards/liberatia/desk.h"

namespace borough::ui::liberatia_board {

/// The latest rounds, as headlines.
void draw_newspaper(const Desk& desk, Box box);
void paint_ending(const Desk& desk, Box box);

}  // namespace borough::ui::liberatia_board
