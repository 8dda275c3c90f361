#pragma once

#include <string>

#include "app/boards/purrs/desk.h"

namespace borough::ui::purrs_board {

/// One line for a new player.
std::string guidance(const Desk& desk);

}  // namespace borough::ui::purrs_board
