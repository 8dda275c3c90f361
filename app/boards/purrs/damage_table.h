#pragma once

#include "app/boards/purrs/desk.h"

namespace borough::ui::purrs_board {

/// `lit` is the card whose row stands out, or kNone.
void paint_damage_table(const Desk& desk, Box box, int lit);

}  // namespace borough::ui::purrs_board
