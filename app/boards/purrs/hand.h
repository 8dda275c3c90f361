#pragma once

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// The hand and the pile. Returns the card under the mouse, or kNone.
int draw_hand(const Context& context, Box box);

}  // namespace borough::ui::purrs_board
