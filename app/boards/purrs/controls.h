#pragma once

#include <string>

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// The large button that takes the game on, which Enter presses too.
void draw_onward(const Context& context, const Box& box, const std::string& label, Verb verb);
/// Rings the box if the hint is that move.
void paint_hint(const Context& context, const Box& box, Move move);

}  // namespace borough::ui::purrs_board
