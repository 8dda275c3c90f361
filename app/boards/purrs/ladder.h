#pragma once

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// The cats to beat and the score: a list, or a row of faces if the box is low.
void paint_ladder(const Context& context, Box box);

}  // namespace borough::ui::purrs_board
