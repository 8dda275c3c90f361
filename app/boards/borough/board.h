#pragma once

#include "app/boards/board.h"

namespace borough::ui {

BoardKind borough_boards();

}  // namespace borough::ui
