#pragma once

#include "app/boards/morix/desk.h"

// Those who speak to the player.

namespace borough::ui::morix_board {

/// `holding` is whether a colonist has been picked up.
void draw_adviser(const Desk& desk, Box row, bool holding);
/// Each dims the area, and puts a card in its middle.
void draw_event(const Desk& desk, const Box& area);
void draw_ending(const Desk& desk, const Box& area);

}  // namespace borough::ui::morix_board
