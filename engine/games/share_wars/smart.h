#pragma once

#include "engine/core/decision.h"
#include "engine/games/share_wars/game.h"

namespace borough::shares {

/// Plays the move that leaves it furthest ahead of the others, counting each share at its likely
/// future price and each bonus by how safely it is held.
class SmartBot {
public:
    struct Options {
        int slips = 0;
    };
    static ParameterTable<Options> options();

    SmartBot(const ShareWars& /*game*/, Seat /*seat*/, Options options) : options_(options) {}

    Move choose(const ShareWars& game, const View& view, Decision& decision) const;

private:
    Options options_;
};

}  // namespace borough::shares
