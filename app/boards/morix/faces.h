#pragma once

#include "app/ui/art.h"
#include "engine/games/morix/content.h"

// Portraits. Each fills a square box.

namespace borough::ui::morix_board {

void paint_adviser(morix::Mood mood, const Box& box, float speech);
void paint_visitor(morix::Costume look, Colour colour, const Box& box);

}  // namespace borough::ui::morix_board
