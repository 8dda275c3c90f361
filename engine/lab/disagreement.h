#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/lab/batch.h"

// Where another bot would have decided differently, and how that would have gone.

namespace borough {

/// How a game ended for one seat. A better one is greater.
struct SeatResult {
    /// 1 for a win, 0 for a draw and -1 for a loss.
    int result = 0;
    /// Its points less those of the best other seat.
    int lead = 0;

    auto operator<=>(const SeatResult&) const = default;
    /// "won by 3", or for one who plays alone "lost with 12".
    std::string words(const AnyGame& game) const;
};

struct Disagreement {
    std::uint64_t index = 0;
    /// Counted from 1, with the rolls.
    int step = 0;
    /// The whole turns played before it, or kSetUp.
    int turn = kSetUp;
    Move before = kNoMove;
    Move after = kNoMove;
    SeatResult as_played;
    /// With this one move changed, and the same players and luck from there on. Only a few in each
    /// game are played out.
    std::optional<SeatResult> as_changed;

    /// Above 0 if `after` did better. A change of result outweighs any change of points.
    double gain() const;
};

struct Disagreements {
    std::uint64_t decisions = 0;
    /// In the order of play.
    std::vector<Disagreement> list;

    /// The largest gains and losses first.
    std::vector<Disagreement> weightiest(std::size_t count) const;
    /// How many differ and which bot did better, in sentences.
    std::string words(const std::string& before, const std::string& after) const;
};

/// Plays the batch, and puts each of the seat's decisions to `other` with the same random numbers.
Disagreements find_disagreements(const Batch& batch, Seat seat, const PlayerSpec& other,
                                 const Execution& execution = {});

}  // namespace borough
