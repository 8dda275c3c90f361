#pragma once

#include "app/boards/morix/context.h"

namespace borough::ui::morix_board {

/// Over the sky: the turn, the stage, the title, the score and the ways to win.
void draw_banner(const Context& context, Box sky);
/// The score's parts that are above 0, each with its name.
std::vector<std::pair<std::string, int>> score_parts(const Context& context);

}  // namespace borough::ui::morix_board
