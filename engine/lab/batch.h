#pragma once

#include <array>
#include <cstdint>

#include "engine/core/parallel.h"
#include "engine/match/setup.h"

namespace borough {

/// "No winner", or "Lost" where there is only one seat.
inline const char* no_winner_title(const AnyGame& game) {
    return game.seats() > 1 ? "No winner" : "Lost";
}

/// Far past any run that would end, and low enough that no sum of scores overflows.
inline constexpr std::uint64_t kMostGames = 10'000'000'000'000;

/// The games from `setup.index` on. Game K is the one that a Match with index K plays.
struct Batch {
    Setup setup;
    std::uint64_t games = 0;
    bool use_kernel = true;
};

/// Whole-number counts, so they add up the same in any order.
struct Tally {
    std::uint64_t games = 0;
    std::array<std::uint64_t, kMaxSeats> wins{};
    std::uint64_t no_winner = 0;
    std::uint64_t unfinished = 0;
    std::array<std::int64_t, kMaxSeats> score_sum{};

    void add(const RunResults& results, int seats);
    void add(const Outcome& outcome);
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

/// Of the game at that place in a run.
Outcome outcome_in(const RunResults& results, std::size_t at, int seats);

/// Plays a batch's games on one thread.
class Runner {
public:
    /// Throws an InputError if a seat holds a person.
    Runner(const Batch& batch, std::stop_token stop, std::vector<int> facts = {});

    bool has_kernel() const { return kernel_ != nullptr; }

    /// The results last until the next call.
    const RunResults& play(std::uint64_t first, int count, Observer* observer = nullptr);

private:
    Setup setup_;
    std::uint64_t tag_;
    std::stop_token stop_;
    Lineup lineup_;
    std::vector<int> facts_;
    std::unique_ptr<Kernel> kernel_;
    RunResults results_;
};

Tally simulate(const Batch& batch, const Execution& execution = {});

}  // namespace borough
