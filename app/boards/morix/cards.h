#pragma once

#include "app/boards/morix/desk.h"

namespace borough::ui::morix_board {

/// Each dims the area, and puts a card in its middle.
void draw_event(const Desk& desk, const Box& area);
void draw_ending(const Desk& desk, const Box& area);

}  // namespace borough::ui::morix_board
