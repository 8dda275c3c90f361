#pragma once

#include "app/boards/liberatia/stage.h"

namespace borough::ui::liberatia_board {

/// The overlords, with their dossiers. A click aims the cards at one.
void draw_gallery(const Stage& stage, Box box);

}  // namespace borough::ui::liberatia_board
