#pragma once

#include "app/boards/clearance/context.h"

namespace borough::ui::clearance_board {

/// The story as a player sees it: a picture, the citizen's file, and the page with its choices.
void draw_reader(const Context& context, Box space);

}  // namespace borough::ui::clearance_board
