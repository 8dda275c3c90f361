#pragma once

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// The eight states and the ways between them, with the present one lit.
void paint_state_machine(const Context& context, const Box& box);

}  // namespace borough::ui::purrs_board
