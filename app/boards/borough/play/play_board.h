#pragma once

#include "app/boards/board.h"

namespace borough::ui {

std::unique_ptr<Board> make_borough_play_board();

}  // namespace borough::ui
