#pragma once

#include "app/boards/liberatia/stage.h"

namespace borough::ui::liberatia_board {

/// The town square: the crowd by its sides, the Lid above it, and what has just happened.
void draw_square(const Stage& stage, Box box);
void paint_poster(const Box& box);

}  // namespace borough::ui::liberatia_board
