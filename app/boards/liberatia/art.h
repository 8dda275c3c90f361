#pragma once

#include "app/boards/liberatia/context.h"

namespace borough::ui::liberatia_board {

/// Head and shoulders, standing on the bottom of the box. `worry` runs from 0, smug, to 1.
void paint_overlord(const Looks& looks, const Box& box, float worry);
void paint_emblem(Emblem emblem, ImVec2 centre, float size, Colour colour);

}  // namespace borough::ui::liberatia_board
