#pragma once

#include "app/boards/liberatia/context.h"

namespace borough::ui::liberatia_board {

/// The overlords, with their dossiers. A click aims the cards at one.
void draw_gallery(const Context& context, Box box);

}  // namespace borough::ui::liberatia_board
