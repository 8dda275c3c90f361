#pragma once

#include "app/boards/board.h"

namespace borough::ui {

BoardKind borough_boards();
BoardKind clearance_boards();
BoardKind kings_flight_boards();
BoardKind liberatia_boards();
BoardKind morix_boards();
BoardKind purrs_boards();
BoardKind share_wars_boards();

/// For any game: its fields, its latest moves, and a button for each legal move. Play offers every
/// preset, and every fair bot.
BoardKind plain_boards(const GameKind& kind);

}  // namespace borough::ui
