#pragma once

#include "engine/core/parallel.h"
#include "engine/games/borough/learning/learner.h"

namespace borough::battle {

/// The settings of one run of learning.
struct Course {
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    /// An update's games come in this many shards, whatever the number of threads.
    int shards = 16;
    Hyperparameters learner = {};
    /// In self-play: counters that learn alongside. Each is the rival in `counter_shards` of the
    /// shards, half of them from each seat.
    std::vector<Hyperparameters> counters = {};
    int counter_shards = 0;
    /// How much those games count for the policy. In full, it would learn to beat these counters,
    /// and open far wider holes to the next.
    float countered_weight = 0;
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
