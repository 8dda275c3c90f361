#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"

// The `scores` of an external bot's answer. They only explain its move, so a bad one spoils nothing
// else. They are read apart, since languages print NaN and infinity in ways that are not JSON.

namespace borough {

/// Returns the text of that key's value, if any, and leaves valid JSON of the same length in its
/// place.
std::string cut_member(std::string& reply, std::string_view wanted);

struct Scores {
    std::vector<Candidate> candidates;
    /// Which entries were left out and why, or empty.
    std::string complaint;
};

Scores read_scores(const AnyGame& game, Seat seat, std::string_view text);

}  // namespace borough
