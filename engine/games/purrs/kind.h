#pragma once

#include "engine/core/any_game.h"

namespace borough::purrs {

GameKind make_kind();

}  // namespace borough::purrs
