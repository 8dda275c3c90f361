#pragma once

#include <memory>

#include "engine/core/any_game.h"

namespace borough::battle {

/// Solves what it can within the lens's budget, and samples the rest.
std::unique_ptr<Analyst> make_analyst(const AnyGame& game, const Lens& lens);

}  // namespace borough::battle
