#pragma once

#include "engine/core/decision.h"
#include "engine/games/morix/game.h"

namespace borough::morix {

/// Saves for the building that pays best, staffs the jobs to suit, and answers each event by the
/// worth of its effects. It knows no building or event by name.
struct SmartBot {
    static Move choose(const Morix& game, const View& view, Decision& decision);
};

}  // namespace borough::morix
