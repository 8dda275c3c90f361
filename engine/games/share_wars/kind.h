#pragma once

#include "engine/core/any_game.h"

namespace borough::shares {

GameKind make_kind();

}  // namespace borough::shares
