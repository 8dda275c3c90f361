#pragma once

#include "app/boards/board.h"

namespace borough::ui {

BoardKind purrs_boards();

}  // namespace borough::ui
