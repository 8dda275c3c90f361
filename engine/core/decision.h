#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/move.h"
#include "engine/core/random.h"

namespace borough {

/// A move that a bot weighed. A search adds its visits and the replies that it looked at.
struct Candidate {
    Move move = kNoMove;
    double value = 0;
    Seat seat = kNobody;
    int visits = 0;
    std::vector<Candidate> replies = {};
};

/// What a bot believed of a field that it could not see.
struct Belief {
    std::string field;
    /// The chance of each value, from `lowest` up.
    int lowest = 0;
    std::vector<double> chances;
};

/// Why a bot moved as it did, filled in by the code that decided.
struct Explanation {
    enum class Unit : std::uint8_t { Score, Points, Chance };

    std::string note;
    Unit unit = Unit::Score;
    std::vector<Candidate> candidates;
    std::vector<Belief> beliefs;
    /// What an external bot wrote to its standard error.
    std::string output;
};

/// A move as one viewer knows it.
struct LogLine {
    Seat actor = kNobody;
    /// The move's text, with `?` for what the viewer was not told.
    std::string move;
    /// What the viewer learnt by it in private.
    std::string finding = {};

    bool operator==(const LogLine&) const = default;
};

/// The past as the seat to move saw it, worked out only for a bot that asks.
class MoveLog {
public:
    virtual ~MoveLog() = default;
    virtual std::vector<LogLine> lines() const = 0;
    /// Tells this game from others. It is one-way, so it gives away no seed or secret.
    virtual std::uint64_t match_id() const { return 0; }
};

/// All that a bot gets beside its view.
struct Decision {
    /// This decision's own random numbers. A bot must use no other randomness.
    Rng rng;
    /// Null when nobody will read it. It must not change the move.
    Explanation* why = nullptr;
    const MoveLog* log = nullptr;
    std::stop_token stop = {};

    /// A bot that thinks for long calls this often.
    void check_stop() const {
        if (stop.stop_requested()) throw Cancelled();
    }
};

}  // namespace borough
