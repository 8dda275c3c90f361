#pragma once

#include "app/boards/liberatia/context.h"

namespace borough::ui::liberatia_board {

/// The round, its bonus, the player's stock and the regime's plan.
void draw_briefing(const Context& context, Box box);
/// What a new player should know now.
std::string guidance(const Context& context);

}  // namespace borough::ui::liberatia_board
