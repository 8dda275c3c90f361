#pragma once

#include <vector>

#include "engine/match/match.h"

// Overriding any roll of a match.

namespace borough {

/// What the seed rolls at a node where chance is to move.
Step seeded_roll(const Match& match, NodeId at);

/// What could be rolled at a node.
std::vector<Move> possible_rolls(const Match& match, NodeId at);

/// The last run of rolls on the way to that node, each as the node that it led to. Rolls with one
/// outcome are left out.
std::vector<NodeId> latest_rolls(const Match& match, NodeId at);

/// Starts a branch with another outcome in place of that node's roll, and rolls on to the next
/// decision. No other random number changes. The seed's own outcome clears the override.
void override_roll(Match& match, NodeId roll, Move outcome);

}  // namespace borough
