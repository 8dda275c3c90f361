#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/match/match.h"

// A match in words, as one viewer knows it.

namespace borough {

/// One step, or a run of one seat's moves in one phase of the set-up.
struct StoryEntry {
    std::vector<NodeId> nodes;
    /// kNobody for an edit or a reroll.
    Seat actor = kNobody;
    std::string brief;
    std::string sentence;
    /// An edit, a reroll, or a move or roll that the user forced.
    bool tampered = false;
};

/// A turn, a run of the set-up, or an edit or reroll.
struct StoryRow {
    /// "Placement", or the turn's number.
    std::string title;
    bool is_turn = false;
    std::vector<StoryEntry> entries;
};

/// One step as the viewer knows it at `now`.
StoryEntry tell_step(const Match& match, NodeId id, NodeId now, Seat viewer);
/// A path from the root as the viewer knows it at its end. A seat is not told of edits or rerolls.
std::vector<StoryRow> tell_story(const Match& match, std::span<const NodeId> path, Seat viewer);

}  // namespace borough
