#pragma once

#include <string>

#include "app/boards/purrs/bout.h"

namespace borough::ui::purrs_board {

/// The large button that takes the game on, which Enter presses too.
void draw_onward(const Bout& bout, const Box& box, const std::string& label, Verb verb);
/// Rings the box if the hint is that move.
void paint_hint(const Bout& bout, const Box& box, Move move);

/// The hand and the pile. Returns the card under the mouse, or kNone.
int draw_hand(const Bout& bout, Box box);

}  // namespace borough::ui::purrs_board
