#pragma once

#include <string>
#include <vector>

#include "engine/core/learning.h"
#include "engine/lab/batch.h"
#include "engine/lab/statistics.h"

// Batches in which it matters how the players set up.

namespace borough {

/// A seat's wins, with a draw shared among the seats.
double seat_share(const Tally& tally, Seat seat, int seats);
Interval share_interval(const Tally& tally, Seat seat, int seats);

/// How often a seat set up in one way.
struct SetUpCount {
    std::string words;
    std::uint64_t games = 0;
    /// The first such game that the seat won, or failing that the first.
    std::uint64_t example = 0;
    bool example_won = false;
};

struct Bout {
    Tally tally;
    /// For each seat, the commonest first. Empty for a game with no learning.
    std::vector<std::vector<SetUpCount>> set_ups = {};
};

/// The first `games` of the seed's batch.
Bout play_bout(const AnyGame& game, const PlayerMaker& make, std::uint64_t seed,
               std::uint64_t games, const Execution& execution);
Bout play_bout(const Setup& setup, std::uint64_t games, const Execution& execution);

/// `learned` in that seat, and `rival` in the other.
Bout play_bout(const AnyGame& game, const PlayerMaker& learned, Seat seat, const PlayerMaker& rival,
               std::uint64_t seed, std::uint64_t games, const Execution& execution);

/// "3-3-2-2-0, base on a 3 (12%); …"
std::string set_ups_text(const Bout& bout, Seat seat, std::size_t most);

}  // namespace borough
