#pragma once

#include "app/boards/liberatia/context.h"

namespace borough::ui::liberatia_board {

void draw_rules_page(const Liberatia& game);

}  // namespace borough::ui::liberatia_board
