#pragma once

#include <vector>

#include "engine/match/review.h"

// The few decisions of a finished match that mattered most.

namespace borough {

struct Moment {
    Seat seat = kNobody;
    GradedMove graded;
    /// Whether it clearly lost win chance. If not, `spared` is what the other moves lost on
    /// average.
    bool costly = false;
    double spared = 0;
};

/// The people's costliest moves, and then their good ones where the choice mattered most: at most
/// `count`, in the order of play. Each is judged on what its seat knew.
std::vector<Moment> key_moments(const Match& match, Analysts& analysts, int count,
                                const Execution& execution = {});

}  // namespace borough
