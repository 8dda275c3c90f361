#pragma once

#include "app/boards/board.h"

namespace borough::ui {

BoardKind kings_flight_boards();

}  // namespace borough::ui
