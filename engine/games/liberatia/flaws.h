#pragma once

#include <vector>

#include "engine/core/any_game.h"
#include "engine/games/liberatia/content.h"

namespace borough::liberatia {

/// Actions that can never be taken or are never worth taking, and sides that cannot win.
std::vector<Flaw> find_flaws(const Content& content);

}  // namespace borough::liberatia
