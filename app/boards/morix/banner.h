#pragma once

#include "app/boards/morix/desk.h"

namespace borough::ui::morix_board {

/// Over the sky: the turn, the stage, the title, the score and the ways to win.
void draw_banner(const Desk& desk, Box sky);
/// The score's parts that are above 0, each with its name.
std::vector<std::pair<std::string, int>> score_parts(const Desk& desk);

}  // namespace borough::ui::morix_board
