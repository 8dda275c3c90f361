#pragma once

#include "app/boards/liberatia/stage.h"

namespace borough::ui::liberatia_board {

/// The round, its bonus, the player's stock and the regime's plan.
void draw_briefing(const Stage& stage, Box box);
void draw_newspaper(const Stage& stage, Box box);
void paint_ending(const Stage& stage, Box box);
/// What a new player should know now.
std::string guidance(const Stage& stage);

}  // namespace borough::ui::liberatia_board
