#pragma once

#include "engine/core/decision.h"
#include "engine/core/game.h"

namespace borough {

/// Uniform over the legal moves of any game.
template <Game G>
struct RandomBot {
    static Move choose(const G& game, const G::View& view, Decision& decision) {
        MoveList moves;
        game.legal_moves(view, moves);
        if (decision.why != nullptr) {
            decision.why->note = "Picks one of the " + std::to_string(moves.size()) +
                                 " legal moves uniformly at random.";
        }
        return moves[decision.rng.below(moves.size())];
    }
};

}  // namespace borough
