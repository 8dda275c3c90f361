#pragma once

#include "app/boards/liberatia/desk.h"

namespace borough::ui::liberatia_board {

/// The round, its bonus, the player's stock and the regime's plan.
void draw_briefing(const Desk& desk, Box box);
/// What a new player should know now.
std::string guidance(const Desk& desk);

}  // namespace borough::ui::liberatia_board
