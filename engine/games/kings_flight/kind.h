#pragma once

#include "engine/core/any_game.h"

namespace borough::flight {

GameKind make_kind();

}  // namespace borough::flight
