#pragma once

#include "engine/core/any_game.h"

namespace borough::morix {

Rulebook rulebook(const AnyGame& any);

}  // namespace borough::morix
