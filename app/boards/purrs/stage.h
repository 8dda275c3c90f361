#pragma once

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// The two cats in the foe's place, with their HP, and between them the latest exchange, what the
/// foe says, or in Start what is known of it.
void paint_stage(const Context& context, const Box& box);

}  // namespace borough::ui::purrs_board
