#pragma once

#include "app/boards/liberatia/context.h"

namespace borough::ui::liberatia_board {

int card_rows(const Content& content);
void draw_cards(const Context& context, const Box& box);

}  // namespace borough::ui::liberatia_board
