#pragma once

#include <array>

#include "engine/games/borough/analysis/secrets.h"

// How the battle would go if it came now, on what one seat knows.

namespace borough::battle {

/// A side counts as likely ahead from this chance on.
inline constexpr double kLikely = 0.7;

enum class Lead : std::uint8_t { Behind, LikelyBehind, Close, Level, LikelyAhead, Ahead };

/// The seat's chances of being ahead and of being behind.
struct Prospect {
    double ahead = 0;
    double behind = 0;

    /// It is certain only if `known`, since a model of the other seat may be wrong.
    Lead lead(bool known) const;
};

/// One borough. Whoever has the larger army there is ahead.
struct Stake : Prospect {
    static constexpr int kMostAdded = 4;

    /// The chances that one more soldier puts the seat ahead there, and that it draws level.
    double takes = 0;
    double levels = 0;
    /// What 1, 2... more soldiers add to the seat's final score less the other's, on average.
    std::array<double, kMostAdded> gains{};
};

/// As a prospect, it is of winning the battle.
struct Stakes : Prospect {
    std::array<Stake, kMaxBoroughs> boroughs{};
};

Stakes stakes_of(const Rules& rules, const View& view, const Secrets& secrets);

}  // namespace borough::battle
