#pragma once

#include "engine/games/purrs/game.h"

namespace borough::ui::purrs_board {

void draw_rules_page(const purrs::Purrs& game);

}  // namespace borough::ui::purrs_board
