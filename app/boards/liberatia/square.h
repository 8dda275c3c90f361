#pragma once

#include "app/boards/liberatia/context.h"

namespace borough::ui::liberatia_board {

/// The town square: the crowd by its sides, the Lid above it, and what has just happened.
void draw_square(const Context& context, Box box);
void paint_poster(const Box& box);

}  // namespace borough::ui::liberatia_board
