#pragma once

#include "app/boards/board.h"

namespace borough::ui {

BoardKind share_wars_boards();

}  // namespace borough::ui
