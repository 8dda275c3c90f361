#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/learning.h"
#include "engine/lab/batch.h"

namespace borough {

/// The usual and the fewest games behind each finding.
inline constexpr std::uint64_t kHealthGames = 400;
inline constexpr std::uint64_t kFewestHealthGames = 20;

/// A batch that backs a finding, and can be run again or opened.
struct Evidence {
    Setup setup;
    Tally tally;
};

struct Finding {
    std::string topic;
    std::string sentence;
    bool is_problem = false;
    std::vector<Evidence> evidence = {};
    /// The games do not settle it either way.
    bool in_doubt = false;
};

/// Examines the set-up's rules: the seats or the difficulty, the worth of skill, and simple
/// strategies. Each figure comes from `games` games that the search for strategies did not see.
/// In a game that has learning, the judge is a player that learned for `learning_games` games.
/// Throws an InputError if the game names no strong bot.
std::vector<Finding> health_report(const Setup& setup, std::uint64_t games,
                                   const Execution& execution = {},
                                   const std::function<void(const Finding&)>& on_finding = nullptr,
                                   std::uint64_t learning_games = kLearningGames);

Json health_json(const Setup& setup, const std::vector<Finding>& findings);
/// "expert against random: 310 to 90". `as_typed` writes each player as `--player` takes it.
std::string evidence_text(const Evidence& evidence, bool as_typed = false);

}  // namespace borough
