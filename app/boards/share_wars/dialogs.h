#pragma once

#include "app/boards/share_wars/context.h"

// What lies over the grid. Neither blocks the window, so that Sandbox can step through them.

namespace borough::ui::share_wars_board {

/// The ranking, every holder's answer so far, and what each choice would yield.
void draw_merger(const Context& context, const Box& space);
/// The seats by their final worth.
void paint_result(const Context& context, const Box& space);

}  // namespace borough::ui::share_wars_board
