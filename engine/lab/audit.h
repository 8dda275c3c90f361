#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/match/setup.h"

namespace borough {

struct Leak {
    std::uint64_t index = 0;
    Seat seat = kNobody;
    /// The decision comes after this many steps.
    int step = 0;
    /// What was changed behind the seat's back, and what changed for it as a result.
    std::string varied;
    std::string effect;
};

struct AuditReport {
    std::uint64_t decisions = 0;
    std::uint64_t variations = 0;
    std::optional<Leak> leak;
};

using PlayerFactory = std::function<std::unique_ptr<Player>(Seat)>;

/// Plays `games` games with the audited player in each seat in turn, and the set-up's players in
/// the others. At its decisions it replays the game with other secrets (moves and rolls that the
/// seat was not told, and the override) and with the same luck. It stops at the first variation
/// that changes the seat's view, its log or its move. `progress` gets the games done and their
/// total.
AuditReport audit(const Setup& setup, const PlayerFactory& audited, int games,
                  const std::stop_token& stop = {},
                  const std::function<void(std::uint64_t, std::uint64_t)>& progress = nullptr);

}  // namespace borough
