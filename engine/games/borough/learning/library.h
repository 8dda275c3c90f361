#pragma once

#include <filesystem>

#include "engine/core/learning.h"
#include "engine/games/borough/learning/policy.h"

// Where policies come from: the program, a file, the cache, or learning.

namespace borough::battle {

using SharedPolicy = std::shared_ptr<const LearnedPolicy>;

/// It has learned many rule sets, and none of them well.
SharedPolicy general_policy();
/// The one trained on those very rules if there is one, and otherwise the general one.
SharedPolicy shipped_policy(const Rules& rules);
/// An InputError names the file and the cause.
SharedPolicy load_policy(const std::filesystem::path& path);

/// `start` after so many more games under these rules, from the cache if it is there. After a stop
/// it returns what it has.
SharedPolicy practised_policy(const AnyGame& game, const LearnedPolicy& start, std::uint64_t games,
                              std::uint64_t seed, const Execution& execution);

/// `start` once it has learned these rules for at least `games` games; or with `counter` above 0,
/// what beats that best after so many. It is the same on every machine, so the cache only saves
/// time. Throws Cancelled after a stop.
SharedPolicy adapted_policy(const AnyGame& game, SharedPolicy start, std::uint64_t games,
                            std::uint64_t counter, const Execution& execution,
                            const LearningListener& listener = nullptr);

}  // namespace borough::battle
