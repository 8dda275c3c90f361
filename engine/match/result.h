#pragma once

#include <string>
#include <string_view>

#include "engine/match/match.h"

namespace borough {

/// How the game stands at a node: its outcome, or kUnfinished with the scores so far.
Outcome outcome_at(const Match& match, NodeId at);
/// `{finished, winner, scores}`
Json outcome_json(const Match& match, NodeId at);

/// `{game, seed, index, players, finished, winner, scores, moves, rolls, details}` at the cursor.
Json result_json(const Match& match);

/// Plays a position through the rules, and ends the game after its last turn.
Match play_position(const std::shared_ptr<const AnyGame>& game, const Json& position);

/// A position from which the game goes on, unless its turns are used up.
struct OpenPosition {
    AnyState state;
    /// Whether the position gave its turn count.
    bool count_known = false;
};
OpenPosition open_position(const std::shared_ptr<const AnyGame>& game, const Json& position);

}  // namespace borough
