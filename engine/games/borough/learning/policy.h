#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/games/borough/learning/book.h"
#include "engine/games/borough/learning/network.h"

namespace borough::battle {

/// Equal for rules that make the same game, whatever the boroughs are called and however the points
/// in a borough are written.
std::uint64_t fingerprint(const Rules& rules);

/// All that `master` has learned. The networks play any rules, and the books only their own.
struct LearnedPolicy {
    Weights actor;
    /// It sees the secrets, so it serves only to learn on.
    Weights critic;
    /// The fingerprint of the rules that it last learned, or 0 if it learned many.
    std::uint64_t rules = 0;
    std::array<OpeningBook, 2> books = {};
    /// Played in learning those rules.
    std::uint64_t games = 0;

    /// Rounds every number as a file would, so that it plays the same once saved.
    void round_off();
    std::uint64_t checksum() const;
};

/// The games for which it has learned those very rules.
inline std::uint64_t games_behind(const LearnedPolicy& policy, const Rules& rules) {
    return policy.rules == fingerprint(rules) ? policy.games : 0;
}

std::string policy_text(const LearnedPolicy& policy);
/// Throws an InputError for anything but a whole policy file of a known version.
LearnedPolicy parse_policy(std::string_view text);

}  // namespace borough::battle
