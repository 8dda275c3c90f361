#pragma once

#include "app/boards/board.h"

namespace borough::ui {

BoardKind morix_boards();

}  // namespace borough::ui
