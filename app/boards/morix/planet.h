#pragma once

#include "app/boards/morix/context.h"

namespace borough::ui::morix_board {

/// The sky, the ground and the buildings. The ground below `town_foot` is left for the work sites.
void draw_planet(const Context& context, const Box& box, float town_foot);
void paint_poster(const Box& box);

}  // namespace borough::ui::morix_board
