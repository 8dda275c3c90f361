#pragma once

#include "app/boards/morix/desk.h"

namespace borough::ui::morix_board {

/// `holding` is whether a colonist has been picked up.
void draw_adviser(const Desk& desk, Box row, bool holding);

}  // namespace borough::ui::morix_board
