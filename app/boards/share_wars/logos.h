#pragma once

#include "app/ui/art.h"

// Each corporation's colour and logo.

namespace borough::ui::share_wars_board {

Colour firm_colour(int firm);
/// The logo on a tile of the corporation's colour.
void paint_firm_tile(int firm, const Box& box, float opacity = 1);
/// A skyline of the seven corporations, for the start screen.
void paint_poster(const Box& box);

}  // namespace borough::ui::share_wars_board
