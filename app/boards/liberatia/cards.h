#pragma once

#include "app/boards/liberatia/desk.h"

namespace borough::ui::liberatia_board {

int card_rows(const Content& content);
void draw_cards(const Desk& desk, const Box& box);

}  // namespace borough::ui::liberatia_board
