#pragma once

#include "engine/games/borough/learning/trainer.h"

// The runs of learning that the program offers, with the settings that were found to suit each.

namespace borough::battle {

/// A policy learns one game's rules by plain self-play for so many games, and is then hardened
/// against counters that learn alongside it.
inline constexpr std::uint64_t kSelfPlayGames = 800'000;

// Each of these returns what it has after a stop.

/// `start` after so many more games under those rules.
LearnedPolicy learn_rules(const Arena& arena, const LearnedPolicy& start, std::uint64_t games,
                          std::uint64_t seed, const Execution& execution,
                          const LearningListener& listener = nullptr);
/// Against a fixed policy, or a bot.
LearnedPolicy learn_counter(const Arena& arena, const LearnedPolicy& start, const Rival& rival,
                            std::uint64_t games, std::uint64_t seed, const Execution& execution,
                            const LearningListener& listener = nullptr);
/// Self-play from nothing, over a few hundred varied rule sets.
LearnedPolicy learn_any_rules(const GameKind& kind, std::uint64_t games, std::uint64_t seed,
                              const Execution& execution);

}  // namespace borough::battle
