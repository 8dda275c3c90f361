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

}  // namespace borough::ui
