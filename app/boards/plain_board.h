#pragma once

#include "app/boards/board.h"

namespace borough::ui {

/// For any game: its fields, its latest moves, and a button for each legal move. Play offers every
/// preset, and every fair bot.
BoardKind plain_boards(const GameKind& kind);

}  // namespace borough::ui
