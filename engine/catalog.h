#pragma once

#include <span>
#include <string_view>

#include "engine/core/any_game.h"

namespace borough {

/// Every game. The first is the default.
std::span<const GameKind> catalog();
/// Throws an InputError with the nearest name.
const GameKind& find_game(std::string_view name);

}  // namespace borough
