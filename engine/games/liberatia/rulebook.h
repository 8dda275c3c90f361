#pragma once

#include "engine/core/any_game.h"

namespace borough::liberatia {

Rulebook rulebook(const AnyGame& any);

}  // namespace borough::liberatia
