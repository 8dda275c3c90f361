#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/lab/batch.h"
#include "engine/lab/statistics.h"

// How evenly the generator draws, the dice fall and the bots choose, over many games.

namespace borough {

inline constexpr int kLags = 12;

/// The correlation of a sequence with itself 1 to kLags places on. Pairs never span two runs.
class SerialCorrelation {
public:
    void add(double value);
    void end_run() { recent_ = 0; }

    double at(int lag) const;
    std::uint64_t pairs(int lag) const { return sums_[lag - 1].pairs; }

private:
    struct Sums {
        std::uint64_t pairs = 0;
        double earlier = 0;
        double later = 0;
        double earlier_squared = 0;
        double later_squared = 0;
        double product = 0;
    };
    std::array<Sums, kLags> sums_;
    std::array<double, kLags> last_{};
    int recent_ = 0;
};

/// One kind of draw: the raw generator, a roll, or one seat's choices in one phase.
struct RandomnessStudy {
    struct Bin {
        std::string label;
        std::uint64_t observed = 0;
        /// By the listed odds, or for a seat by a uniform choice among its legal moves.
        double expected = 0;
    };

    std::string title;
    /// A seat, kChance, or kNobody for the generator.
    Seat actor = kNobody;
    std::uint64_t games = 0;
    std::vector<Bin> bins;
    Fit fit;
    /// Within a game; or from one game to the next, for a draw that is made once a game.
    SerialCorrelation correlation;
    bool once_a_game = false;
};

/// Plays one game on each of the seeds from 1 up. The generator comes first in the result, and then
/// each actor's phases. Runs on one thread, since the order of games matters. `on_progress` gets
/// the studies so far now and then.
std::vector<RandomnessStudy> study_randomness(
    const Setup& setup, std::uint64_t seeds, const std::stop_token& stop = {},
    const std::function<void(std::vector<RandomnessStudy>)>& on_progress = nullptr);

}  // namespace borough
