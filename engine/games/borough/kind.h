#pragma once

#include "engine/core/any_game.h"

namespace borough::battle {

/// Borough Battle's entry in the catalog: its presets, bots and ready-made conditions.
GameKind make_kind();

/// Borough Battle as an AnyGame. Its batches compile the cheap bots into the loop of moves, since
/// for them a virtual call costs more than the decision.
std::shared_ptr<const AnyGame> build_game(const GameKind& kind, const Settings& settings);

}  // namespace borough::battle
