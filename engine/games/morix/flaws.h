#pragma once

#include "engine/core/any_game.h"
#include "engine/games/morix/game.h"

namespace borough::morix {

/// Content that no play can reach, or that does nothing.
std::vector<Flaw> find_flaws(const Morix& game);

}  // namespace borough::morix
