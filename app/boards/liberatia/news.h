#pragma once

#include "app/boards/liberatia/context.h"

namespace borough::ui::liberatia_board {

/// The latest rounds, as headlines.
void draw_newspaper(const Context& context, Box box);
void paint_ending(const Context& context, Box box);

}  // namespace borough::ui::liberatia_board
