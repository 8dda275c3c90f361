#pragma once

#include "app/boards/liberatia/desk.h"

namespace borough::ui::liberatia_board {

/// The overlords, with their dossiers. A click aims the cards at one.
void draw_gallery(const Desk& desk, Box box);

}  // namespace borough::ui::liberatia_board
