#pragma once

#include "engine/games/borough/rules.h"

namespace borough::ui::borough_board {

/// Those very rules in words, with worked examples.
void draw_rules_page(const battle::Rules& rules);

}  // namespace borough::ui::borough_board
