#pragma once

#include "engine/core/any_game.h"

namespace borough::clearance {

Rulebook rulebook(const AnyGame& any);

}  // namespace borough::clearance
