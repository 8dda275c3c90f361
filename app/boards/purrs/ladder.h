#pragma once

#include "app/boards/purrs/desk.h"

namespace borough::ui::purrs_board {

/// The cats to beat and the score: a list, or a row of faces if the box is low.
void paint_ladder(const Desk& desk, Box box);

}  // namespace borough::ui::purrs_board
