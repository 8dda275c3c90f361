#pragma once

#include "engine/core/any_game.h"

namespace borough::clearance {

GameKind make_kind();

}  // namespace borough::clearance
