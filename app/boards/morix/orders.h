#pragma once

#include "app/boards/morix/context.h"

namespace borough::ui::morix_board {

/// What can be built, the radio, and the end of the turn.
void draw_orders(const Context& context, Box column);

}  // namespace borough::ui::morix_board
