#pragma once

#include "app/boards/morix/desk.h"

namespace borough::ui::morix_board {

/// The sky, the ground and the buildings. The ground below `town_foot` is left for the work sites.
void draw_planet(const Desk& desk, const Box& box, float town_foot);
void paint_poster(const Box& box);

}  // namespace borough::ui::morix_board
