#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"

// The `beliefs` of an external bot's answer. Like its scores, a bad one spoils nothing else.

namespace borough {

struct StatedBeliefs {
    std::vector<Belief> beliefs;
    /// The first that was left out and why, or empty.
    std::string complaint;
};

/// `{"FIELD": {"VALUE": WEIGHT, ...}}`, or `{"FIELD": VALUE}` for one that the bot is sure of.
StatedBeliefs read_beliefs(const AnyGame& game, std::string_view text);

}  // namespace borough
