#pragma once

#include <iosfwd>

#include "engine/match/match.h"
#include "tools/cli/command.h"

namespace borough::cli {

/// The people at the terminal. Each is shown only what their seat knows, unless they type `ninja`.
class TerminalSeats {
public:
    /// `screen` takes the board and the questions.
    TerminalSeats(Console& console, std::ostream& screen) : console_(console), screen_(screen) {}

    /// Asks the seat to move until it gives legal moves, and plays them. Returns false if the
    /// person quits. Throws an InputError if the input ends.
    bool take_turn(Match& match);
    /// Tells the seat what has been announced since it last moved.
    void catch_up(const Match& match, Seat seat);

private:
    void hand_over(const Match& match, Seat seat);

    Console& console_;
    std::ostream& screen_;
    std::array<std::vector<std::string>, kMaxSeats> told_;
    Seat last_seat_ = kNobody;
};

}  // namespace borough::cli
