#pragma once

#include "app/boards/clearance/context.h"

namespace borough::ui::clearance_board {

/// The page as an official form: what has just happened, the text, and the choices or the verdict.
/// The type is as large as fits, and a page that is too long for the smallest scrolls.
void draw_sheet(const Context& context, const Box& box);

}  // namespace borough::ui::clearance_board
