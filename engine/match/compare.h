#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/parallel.h"
#include "engine/match/match.h"

// Finding where a match parts from another, or from what its bots would play today.

namespace borough {

struct Difference {
    /// "seed", "rules.scoring", "step 23" or a field's name.
    std::string what;
    std::string one;
    std::string other;
};

/// The set-up's differences, then the first step of the current lines that differs, with the fields
/// that differ after it. Bots' notes are not compared.
std::vector<Difference> differences(const Match& one, const Match& other);

/// "step 23 (turn 4)"
std::string step_title(const Match& match, NodeId id);

/// "Points cap was 2 and Scoring was ratio". Empty if the step was decided under today's rules.
std::string earlier_rules_text(const GameKind& kind, const Step& step);

struct Deviation {
    NodeId node = kNoNode;
    /// What the bot plays there today.
    Step today;
};

struct Rerun {
    int decisions = 0;
    /// The moves passed over, since a person made them or forced them in a bot's place.
    int by_hand = 0;
    std::optional<Deviation> deviation;
};

/// Asks the bots again for every move of theirs on the current line, up to the first that differs.
/// A seat in `stand_ins` is played by that player, and any other by whoever made the move. A
/// recorded command runs only if `allow_commands`; otherwise this throws an InputError.
Rerun rerun(const Match& match, const std::vector<PlayerSpec>& stand_ins, bool allow_commands,
            std::chrono::milliseconds bot_timeout, const Execution& execution = {});

}  // namespace borough
