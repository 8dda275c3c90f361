#pragma once

#include "engine/games/morix/game.h"

namespace borough::ui::morix_board {

void draw_rules_page(const morix::Morix& game);

}  // namespace borough::ui::morix_board
