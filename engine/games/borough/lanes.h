#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/core/random.h"
#include "engine/games/borough/bots/traits.h"
#include "engine/games/borough/score_table.h"
#include "engine/games/borough/state.h"

// What batches do in SIMD lanes.

namespace borough::battle {

/// Columns are written in whole vectors, so each needs this much room past its last game.
inline constexpr int kLanePadding = 64;

/// Where the results go. Those after `scores` may be null.
struct Columns {
    std::int32_t* winner = nullptr;
    std::array<std::int32_t*, 2> scores{};
    std::int32_t* turns = nullptr;
    std::int32_t* margin = nullptr;
    std::int32_t* decided_by = nullptr;
    std::array<std::int32_t*, 2> bases{};
    std::array<std::array<std::int32_t*, kMaxBoroughs>, 2> points{};
};

/// The score table laid out for gathers: a sheet for each kind of borough, by first's army and then
/// second's.
struct LaneScores {
    LaneScores(std::shared_ptr<const ScoreTable> from, int boroughs);

    std::shared_ptr<const ScoreTable> table;
    int stride;
    /// Where each sheet starts, by the borough and by what it is to first.
    std::array<std::array<int, kPlaces.size()>, kMaxBoroughs> starts{};
    /// By seat. If all points fit in 16 bits, second's is empty, and its points are the upper half
    /// of first's cells. That halves the gathers, which are slow.
    std::array<std::vector<std::int32_t>, 2> cells;
};

struct LaneJob {
    const Rules& rules;
    const LaneScores& scores;
    const std::array<Script, 2>& scripts;
    std::uint64_t seed;
    std::uint64_t first;
    int count;
    /// The override, or kNoTurns.
    int turns;
    const Columns& columns;
};

/// Uses the widest vectors that the processor has.
void play_in_lanes(const LaneJob& job);

/// The halves of `Luck::salt` for some decisions.
struct Salts {
    std::vector<std::uint32_t> low;
    std::vector<std::uint32_t> high;

    void add(std::uint64_t salt) {
        low.push_back(static_cast<std::uint32_t>(salt));
        high.push_back(static_cast<std::uint32_t>(salt >> 32U));
    }
};

/// The first random numbers of `count` decisions of one game. `salts` and `randoms` need
/// kLanePadding more.
void randoms_in_lanes(Luck luck, const Salts& salts, int count, std::uint32_t* randoms);

/// The name of those vectors, such as "AVX2".
const char* lane_target();

}  // namespace borough::battle
