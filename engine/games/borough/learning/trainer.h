#pragma once

#include <functional>

#include "engine/core/parallel.h"
#include "engine/games/borough/learning/episodes.h"
#include "engine/games/borough/learning/policy.h"

namespace borough::battle {

/// A number that falls over a run: quickly at first, and then slowly.
struct Annealed {
    float start = 0;
    float end = 0;

    float with_left(float left) const { return end + (start - end) * left * left; }
};

/// The settings of one run of learning. Entropies and temperatures are in win chance.
struct Course {
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    /// An update's games come in this many shards, whatever the number of threads.
    int shards = 16;
    /// Adam's, at the start. They fall in a straight line.
    float actor_rate = 0.002F;
    float critic_rate = 0.003F;
    Annealed entropy{};
    Annealed set_up_entropy{0.03F, 0.01F};
    Annealed book_temperature{0.04F, 0.012F};
    /// The least share of a book's value that an update renews.
    float book_rate = 0.004F;
    /// The share of openings that are played only to keep both sides ready for them.
    float exploring = 0.15F;
    /// The actor that comes out is a moving average over about this share of the run.
    float averaging = 0.1F;
    /// The same for a book's odds, which circle round an equilibrium that only their average
    /// reaches.
    float book_averaging = 0.3F;
};

/// Whom a counter learns to beat: a policy, or else a bot. With neither, learning is by self-play.
struct Rival {
    const LearnedPolicy* policy = nullptr;
    PlayerMaker make_bot = nullptr;
};

/// Goes on from `start`, in each arena in turn. The result depends on nothing but the arguments
/// before `execution`. After a stop it returns what it has, with fewer `games`.
LearnedPolicy train(std::span<const Arena> arenas, const LearnedPolicy& start, const Rival& rival,
                    const Course& course, const Execution& execution,
                    const LearningListener& listener = nullptr);

}  // namespace borough::battle
