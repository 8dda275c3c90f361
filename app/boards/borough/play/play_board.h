#pragma once

#include "app/boards/board.h"

namespace borough::ui::borough_board {

std::unique_ptr<Board> make_play_board();

}  // namespace borough::ui::borough_board
