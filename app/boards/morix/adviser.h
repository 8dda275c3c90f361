#pragma once

#include "app/boards/morix/context.h"

namespace borough::ui::morix_board {

/// `holding` is whether a colonist has been picked up.
void draw_adviser(const Context& context, Box row, bool holding);

}  // namespace borough::ui::morix_board
