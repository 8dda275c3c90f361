#pragma once

#include "app/ui/art.h"
#include "engine/games/morix/content.h"

// Each of these stands on the pen's origin, about 2 units wide and up to 2.6 high.

namespace borough::ui::morix_board {

void paint_structure(const Sketch& pen, morix::Shape shape, Colour colour);
/// A building's picture, fitted to a square box.
void paint_structure(const Box& box, const morix::Building& building);
/// The capsule in which the colony came.
void paint_lander(const Sketch& pen);
/// The place where one job is done. It is about 3 units wide.
void paint_site(const Sketch& pen, int job);

}  // namespace borough::ui::morix_board
