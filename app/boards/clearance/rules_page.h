#pragma once

#include "engine/games/clearance/game.h"

namespace borough::ui::clearance_board {

void draw_rules_page(const clearance::Rules& rules);

}  // namespace borough::ui::clearance_board
