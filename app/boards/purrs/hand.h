#pragma once

#include "app/boards/purrs/desk.h"

namespace borough::ui::purrs_board {

/// The hand and the pile. Returns the card under the mouse, or kNone.
int draw_hand(const Desk& desk, Box box);

}  // namespace borough::ui::purrs_board
