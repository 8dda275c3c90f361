#pragma once

#include "app/boards/board.h"

namespace borough::ui {

BoardKind clearance_boards();

}  // namespace borough::ui
