#pragma once

#include <array>
#include <cstdint>

#include "engine/core/fixed_list.h"

namespace borough {

/// Seats count from 0. The negative values stand for those who are no seat.
using Seat = int;
inline constexpr int kMaxSeats = 6;
/// As the actor: the game is over. As the winner: there is none.
inline constexpr Seat kNobody = -1;
/// As the actor: a roll comes next.
inline constexpr Seat kChance = -2;
/// As the viewer: nothing is hidden.
inline constexpr Seat kAllSeeing = -3;
/// As the winner: the game reached its cap on moves, which is no draw.
inline constexpr Seat kUnfinished = -4;

/// A decision or the outcome of a roll, in the game's own encoding.
using Move = std::int32_t;
inline constexpr Move kNoMove = -1;
using MoveList = FixedList<Move, 1024>;

/// The turn number of a position that is still being set up.
inline constexpr int kSetUp = -1;

struct Outcome {
    Seat winner = kNobody;
    std::array<int, kMaxSeats> scores{};
};

}  // namespace borough
