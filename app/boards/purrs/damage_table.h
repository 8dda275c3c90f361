#pragma once

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// `lit` is the card whose row stands out, or kNone.
void paint_damage_table(const Context& context, Box box, int lit);

}  // namespace borough::ui::purrs_board
