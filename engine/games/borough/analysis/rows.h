#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "engine/games/borough/analysis/spreads.h"

// The solver's inner loops, in the widest SIMD vectors that the machine has. A row holds a cell for
// each of the seat's spreads of one depth, against one spread of the other seat's.

namespace borough::battle {

/// The loops read and write up to this many items past the end of a row or a table.
inline constexpr std::size_t kRowPadding = 32;

/// A row after the other seat's move: the mean or the least of the rows that it can choose.
template <class Cell>
struct Replies {
    std::span<const Cell* const> rows;
    bool perfect = false;
    std::size_t size = 0;
    /// Added to the result, unless it is null.
    const Cell* extra = nullptr;
    Cell* out = nullptr;
};

/// A row before the seat's move: the best of its moves, plus the battle. Either may be left out.
template <class Cell>
struct Decisions {
    using Lead = std::conditional_t<std::is_integral_v<Cell>, std::int16_t, std::int32_t>;

    int boroughs = 0;
    const Runs* runs = nullptr;
    /// A row of the next depth.
    const Cell* moved = nullptr;
    /// Each borough's lead by the seat's soldiers there. Borough 1's goes down in memory.
    std::array<const Lead*, kMaxBoroughs> leads{};
    int losing_lead = 0;
    /// What a won battle adds. 0 leaves the battle out.
    Cell prize = 0;
    Cell* out = nullptr;
};

void fill_row(const Replies<std::uint16_t>& job);
void fill_row(const Replies<float>& job);
void fill_row(const Decisions<std::uint16_t>& job);
void fill_row(const Decisions<float>& job);

/// Battles over secrets are averaged for this many of the seat's spreads at a time.
inline constexpr std::size_t kStripWidth = 64;
template <class Item>
struct alignas(64) Strip : std::array<Item, kStripWidth> {};

/// Counts the bases against which each column wins. `leads` has a strip for each borough, and
/// `changes` one for what each base adds.
void count_wins(std::span<const Strip<std::int32_t>* const> leads,
                std::span<const Strip<std::int32_t>* const> changes, int losing_lead,
                Strip<float>& out);
/// Adds `table[rows[i]]` times `weights[i]`, for each i, to the strip at `out`.
void add_weighted(const Strip<float>* table, std::span<const std::uint32_t> rows,
                  const float* weights, float* out);

}  // namespace borough::battle
