#pragma once

#include "engine/core/decision.h"
#include "engine/games/clearance/game.h"

namespace borough::clearance {

/// Has read the whole story, and takes the choice with the best chance of a winning ending. It does
/// not know how a roll will fall.
struct SmartBot {
    static Move choose(const Clearance& game, const View& view, Decision& decision);
};

}  // namespace borough::clearance
