#pragma once

#include "engine/core/any_game.h"

namespace borough::battle {

/// Borough Battle's entry in the catalog: its presets, bots and ready-made conditions.
GameKind make_kind();

}  // namespace borough::battle
