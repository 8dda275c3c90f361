#pragma once

#include "app/boards/morix/context.h"

namespace borough::ui::morix_board {

/// Each dims the area, and puts a card in its middle.
void draw_event(const Context& context, const Box& area);
void draw_ending(const Context& context, const Box& area);

}  // namespace borough::ui::morix_board
