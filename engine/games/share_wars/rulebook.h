#pragma once

#include "engine/core/any_game.h"

namespace borough::shares {

Rulebook rulebook(const AnyGame& any);

}  // namespace borough::shares
