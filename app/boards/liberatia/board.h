#pragma once

#include "app/boards/board.h"

namespace borough::ui {

BoardKind liberatia_boards();

}  // namespace borough::ui
