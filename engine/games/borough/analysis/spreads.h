#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/games/borough/state.h"

// The ways of spreading a number of soldiers, called the depth, over the boroughs.

namespace borough::battle {

/// As a double, since it may be astronomical.
double count_spreads(int boroughs, int depth);

/// The spread of rank 0, which has every soldier in the last borough.
Army first_spread(int boroughs, int depth);
/// Moves on to the next rank. Returns false after the last.
bool next_spread(Army& spread, int boroughs);
/// Every spread of the depth, by rank.
std::vector<Army> all_spreads(int boroughs, int depth);

/// Numbers the spreads of each depth from 0, by the combinatorial number system. A rank ignores the
/// last borough, so a spread keeps its rank when a soldier goes there.
class Ranks {
public:
    Ranks(int boroughs, int greatest_depth);

    std::size_t count(int depth) const { return term(boroughs_ - 2, depth + 1); }
    std::size_t of(const Army& spread) const {
        std::size_t rank = 0;
        for (int borough = 0, sum = 0; borough < boroughs_ - 1; ++borough)
            rank += term(borough, sum += spread[borough]);
        return rank;
    }

private:
    /// The spreads of fewer than `sum` soldiers over the boroughs up to this one.
    std::size_t term(int borough, int sum) const { return terms_[borough * width_ + sum]; }

    int boroughs_;
    int width_;
    std::vector<std::size_t> terms_;
};

/// A depth cut into runs: spreads of consecutive rank that differ only in how the first two
/// boroughs share their soldiers. One more soldier anywhere turns a run into a run of the next
/// depth, so vector code needs no gathers.
struct Runs {
    /// The run's first rank, its length, and where it starts in the next depth with one more
    /// soldier in borough 1. Each further borough then has that start too, and its soldiers.
    enum Column : std::uint8_t { Start, Length, Grown, FirstOuter };
    static constexpr int stride(int boroughs) { return FirstOuter + 2 * (boroughs - 2); }

    /// The ranks must reach the next depth.
    Runs(const Ranks& ranks, int boroughs, int depth);

    std::vector<std::int32_t> table;
};

}  // namespace borough::battle
