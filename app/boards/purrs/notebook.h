#pragma once

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// The cards that the cat has been seen to play, or its pattern for one who sees everything.
void paint_notebook(const Context& context, Box box);

}  // namespace borough::ui::purrs_board
