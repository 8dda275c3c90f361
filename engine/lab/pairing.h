#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <stop_token>
#include <vector>

#include "engine/lab/tournament.h"

namespace borough {

/// How many groups a tournament's seeds fall into.
std::size_t seed_groups(const Tournament& tournament);

/// Plays a tournament's pairs on one thread. It makes each player once for each seat.
class PairingRunner {
public:
    /// Throws an InputError if an entrant is a person.
    PairingRunner(const Tournament& tournament, std::stop_token stop);

    /// Games `first` on of a pair. The answer lasts until the next call.
    const PairGames& play(std::size_t one, std::size_t other, std::uint64_t first, int count);

private:
    class Contestant;
    /// A game as one side of the pair had it. A better one is greater.
    using Merit = std::pair<int, int>;

    void play_both_ways(std::uint64_t first, int count);
    void play_alone(std::uint64_t first, int count);
    /// Side 0 is `one`. That side takes the even seats, and the other the odd. Fills `merits_` for
    /// it.
    void play_seeds(int side, std::uint64_t first, int count);
    void play_by_bots(int side);
    void book(int side, const Outcome& outcome, Seat forfeiter = kNobody);
    void credit(std::uint64_t seed, int lead);
    std::size_t entrant_at(int side, Seat seat) const {
        return (side + seat) % 2 == 0 ? games_.one : games_.other;
    }

    const Tournament& tournament_;
    const AnyGame& game_;
    GameRun run_;
    std::unique_ptr<Kernel> kernel_;
    std::vector<Lineup> bench_;
    RunResults results_;
    PairGames games_;
    std::vector<Merit> merits_;
    /// Kept by the contestants: who was asked last, and the games finished in this run.
    Seat asked_ = kNobody;
    int finished_ = 0;
};

}  // namespace borough
