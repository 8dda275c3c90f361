#pragma once

#include "engine/core/any_game.h"

namespace borough::morix {

GameKind make_kind();

}  // namespace borough::morix
