#pragma once

#include <string>

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// One line for a new player.
std::string guidance(const Context& context);

}  // namespace borough::ui::purrs_board
