#pragma once

#include "engine/core/any_game.h"

namespace borough::flight {

/// King's Flight's entry in the catalog: its presets, bots, conditions and figures.
GameKind make_kind();

}  // namespace borough::flight
