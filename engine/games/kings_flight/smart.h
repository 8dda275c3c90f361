#pragma once

#include "engine/core/decision.h"
#include "engine/games/kings_flight/game.h"

namespace borough::flight {

/// Plays either seat by one measure: the steps that the king's cheapest way to the haven takes,
/// with gold, waiting and wounds priced in steps. The king shortens it, and the monster lengthens
/// it when that is worth the power.
class SmartBot {
public:
    struct Options {
        int blur = 0;
    };
    static ParameterTable<Options> options();

    SmartBot(const KingsFlight& /*game*/, Seat /*seat*/, Options options) : options_(options) {}

    Move choose(const KingsFlight& game, const View& view, Decision& decision) const;

private:
    Options options_;
};

}  // namespace borough::flight
