#pragma once

#include <vector>

#include "engine/core/decision.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {

/// Plays the move that gains most points at once. It guesses that the hidden soldiers are spread
/// level, give or take one in each borough, and picks at random among equal moves. It never scouts,
/// since a scout gains no points.
class GreedyBot {
public:
    explicit GreedyBot(const BoroughBattle& game);

    Move choose(const BoroughBattle& game, const View& view, Decision& decision) const;

private:
    /// Expected raw points of one borough for each side.
    struct Expected {
        float won = 0;
        float lost = 0;
    };
    class Appraisal;

    static constexpr int kTabled = 32;
    static Expected expect(const Rules& rules, int mine, int theirs, bool unsure);

    /// `expect` for small armies, by [unsure][theirs][mine].
    std::vector<Expected> table_;
};

}  // namespace borough::battle
