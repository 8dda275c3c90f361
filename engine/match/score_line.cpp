#include "engine/match/score_line.h"

namespace borough {

std::vector<ScorePoint> score_points(const Match& match, std::span<const NodeId> line,
                                     NodeId shown) {
    std::vector<ScorePoint> points;
    bool mid_turn = false;
    bool ahead = false;
    for (const NodeId id : line) {
        const Node& node = match.node(id);
        const int turn = match.game().turn(node.state);
        const bool new_turn = turn != kSetUp && (points.empty() || points.back().turn != turn);
        mid_turn = !new_turn && (mid_turn || node.step.kind == Step::Kind::Play);
        if (new_turn) {
            points.push_back({id, turn});
        } else if (turn != kSetUp && !mid_turn && !ahead) {
            points.back().node = id;
        }
        ahead = ahead || id == shown;
    }
    const NodeId last = line.back();
    if (points.empty() || points.back().node == last || match.actor(last) != kNobody) return points;
    if (mid_turn) {
        points.push_back({last, points.back().turn + 1});
    } else {
        points.back().node = last;
    }
    return points;
}

}  // namespace borough
