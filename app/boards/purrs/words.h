#pragma once

#include <string>

#include "app/boards/purrs/bout.h"

namespace borough::ui::purrs_board {

/// One line for a new player.
std::string guidance(const Bout& bout);
void draw_rules_page(const Purrs& game);

}  // namespace borough::ui::purrs_board
