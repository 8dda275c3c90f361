#pragma once

#include "engine/games/borough/learning/trainer.h"

// The runs of learning that the program offers, with the settings that were found to suit each.

namespace borough::battle {

/// Self-play under one game's rules.
Course adapting_course(std::uint64_t games, std::uint64_t seed);
/// Against a fixed policy, or a bot. There is little need to mix moves, so the entropy is low.
Course countering_course(std::uint64_t games, std::uint64_t seed);

/// Self-play from nothing, over a few hundred varied rule sets.
LearnedPolicy learn_any_rules(const GameKind& kind, std::uint64_t games, std::uint64_t seed,
                              const Execution& execution);

}  // namespace borough::battle
