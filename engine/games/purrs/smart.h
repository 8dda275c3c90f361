#pragma once

#include "engine/core/decision.h"
#include "engine/games/purrs/game.h"

namespace borough::purrs {

/// Guesses the cat's pattern from its favourite card and the cards seen, and plays and builds its
/// deck against that guess. It never reads a pattern from the content.
struct SmartBot {
    static Move choose(const Purrs& game, const View& view, Decision& decision);
};

}  // namespace borough::purrs
