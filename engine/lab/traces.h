#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"

// Numbers that take every position of a game to work out. The game must outlive its traces.

namespace borough {

/// Is shown each position in turn with the move that led there, which is kNoMove for the first, and
/// returns the number so far. It remembers what it has seen, so each thread needs a copy.
using Trace = std::function<int(StateRef state, PlayedMove played)>;

/// How often the seat ahead on points after a turn was not the one that was last ahead.
Trace lead_changes_trace(const AnyGame& game);
/// 1 once a seat has won that was behind on points halfway through the turns.
Trace comeback_trace(const AnyGame& game);
/// The game's class, or -1 until it is over.
Trace class_trace(const AnyGame& game, const Classification& classification);
/// 1 once the condition has come true. Throws an InputError for a bad one.
Trace condition_trace(const AnyGame& game, std::string_view condition);

/// Whether the winner has at least 3 points, and three times those of any other seat.
bool is_blow_out(const Outcome& outcome, int seats);

class Tracer final : public Observer {
public:
    explicit Tracer(std::vector<Trace> traces)
        : values(traces.size()), traces_(std::move(traces)) {}

    void clear();

    /// For each trace, its number in each game since the last `clear`.
    std::vector<std::vector<std::int32_t>> values;

private:
    void begin_game(std::uint64_t index, StateRef state) override;
    bool after_move(PlayedMove played, Slot slot, StateRef state) override;

    std::vector<Trace> traces_;
};

}  // namespace borough
