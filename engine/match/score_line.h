#pragma once

#include <span>
#include <vector>

#include "engine/match/match.h"

namespace borough {

struct ScorePoint {
    NodeId node = kNoNode;
    int turn = 0;
};

/// The positions that a chart of scores joins: one after each whole turn of a line, and the end of
/// a game that stops within a turn. An edit between turns takes that turn's place, unless it comes
/// after `shown`.
std::vector<ScorePoint> score_points(const Match& match, std::span<const NodeId> line,
                                     NodeId shown);

}  // namespace borough
