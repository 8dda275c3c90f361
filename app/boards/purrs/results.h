#pragma once

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// How a fight or the whole game ended, and the way on if there is one.
void draw_result(const Context& context, Box box);

}  // namespace borough::ui::purrs_board
