#pragma once

#include "engine/core/any_game.h"

namespace borough::liberatia {

GameKind make_kind();

}  // namespace borough::liberatia
