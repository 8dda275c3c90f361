#pragma once

#include "app/boards/morix/context.h"

namespace borough::ui::morix_board {

/// Each stock, with what the next turn will do to it.
void draw_stocks(const Context& context, Box row);

}  // namespace borough::ui::morix_board
