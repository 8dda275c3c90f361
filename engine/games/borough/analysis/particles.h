#pragma once

#include <vector>

#include "engine/games/borough/analysis/player_model.h"

// What one seat can infer of the other's secrets from its moves: a particle filter.

namespace borough::battle {

/// The same position in a game that does not end, with the turn count rolled if that is next.
State endless(State state);
/// Makes a move in such a game.
void apply_endlessly(const BoroughBattle& game, State& state, Move move);

/// A position that the seat cannot tell from the real one.
struct Particle {
    State state;
    double weight = 1;
    /// It was sampled to stand for others too, so its weight is noisy.
    bool drawn = false;
};

struct Particles {
    /// Their weights add up to 1.
    std::vector<Particle> cases;
    /// What the seat saw could not have come from the model, so they were sampled afresh.
    bool model_failed = false;

    /// One over the number of independent samples that would be as noisy; 0 if none was sampled.
    double noise() const;
};

/// It lists every way in which the other seat's hidden moves may have gone, with its chance by
/// Bayes's rule, and thins them out only when there are too many. It reads nothing but views.
class ParticleFilter {
public:
    /// Unless the model is `trusted`, some of the other seat's moves are taken to be random.
    ParticleFilter(const AnyGame& game, Seat seat, const PlayerModel& rival, bool trusted,
                   std::stop_token stop);

    /// For a position with no past, by the game's own broad guess.
    Particles start(const View& view) const;
    /// After one move, which led to `view`. `own` is that move if the seat made it.
    Particles advance(Particles before, Move own, const View& view);

private:
    void thin(std::vector<Particle>& cases, Rng& rng) const;
    void branch(const Particle& from, const View& view, Decision& decision,
                std::vector<Particle>& cases);

    const BoroughBattle& game_;
    Seat seat_;
    std::unique_ptr<Player> rival_;
    double doubt_;
    std::size_t most_;
    std::stop_token stop_;
    std::vector<double> odds_;
};

}  // namespace borough::battle
