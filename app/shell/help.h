#pragma once

#include "app/boards/board.h"

namespace borough::ui {

/// The dialog of rules and keys.
void draw_help(bool& open, const AnyGame& game, const Board& board, bool in_play);

}  // namespace borough::ui
