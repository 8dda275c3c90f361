#pragma once

#include "engine/games/borough/analysis/secrets.h"
#include "engine/games/borough/game.h"

namespace borough::battle {

/// A position to sample, under any rules and in any phase before the battle.
struct Sampling {
    const BoroughBattle& game;
    const View& view;
    const Secrets& secrets;
    /// The seat goes on seeing every move of the other's as it is made.
    bool sees_all = false;
    /// The other seat plays as well as this one, in place of at random.
    bool strong_rival = false;
    /// At random, the other seat also scouts and marches.
    bool rival_uses_tactics = false;
    Effort effort = Effort::Full;
    /// A draw is worth half a win.
    bool counts_draws = false;
    double budget_seconds = Budget{}.seconds;
    bool screens = false;
};

/// Monte Carlo rollouts: it plays the game out after each move, on common random numbers, and fills
/// in the chances with their margins. Later moves are a PlayoutPolicy's, so best play can do better
/// than these figures.
Evaluation sample_games(const Sampling& sampling, const Execution& execution);

}  // namespace borough::battle
