#pragma once

#include "engine/games/share_wars/rules.h"

namespace borough::ui::share_wars_board {

void draw_rules_page(const shares::Rules& rules);

}  // namespace borough::ui::share_wars_board
