#pragma once

#include "app/ui/art.h"

// Signs that several games use. Each reaches from -1 to 1 about its pen's origin.

namespace borough::ui {

void paint_heart(const Sketch& pen, Colour colour);
void paint_bolt(const Sketch& pen, Colour colour);
void paint_star(const Sketch& pen, Colour colour, int points = 5);

}  // namespace borough::ui
