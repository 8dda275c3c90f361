#pragma once

#include "app/ui/art.h"
#include "engine/games/purrs/content.h"

namespace borough::ui::purrs_board {

/// Where the cats' feet are, as a share of a scene's height.
inline constexpr float kFloor = 0.92F;

void paint_place(const Box& box, purrs::Place place, Colour sky);
void paint_poster(const Box& box);

}  // namespace borough::ui::purrs_board
