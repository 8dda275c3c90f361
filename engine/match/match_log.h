#pragma once

#include "engine/match/match.h"

namespace borough {

/// The past at a node, as the seat to move there saw it.
class MatchLog final : public MoveLog {
public:
    MatchLog(const Match& match, NodeId at) : match_(match), at_(at) {}
    std::vector<LogLine> lines() const override { return match_.log(at_, match_.actor(at_)); }
    std::uint64_t match_id() const override {
        return sip_hash(match_.luck(kRoot).key(), match_.setup().tag());
    }

private:
    const Match& match_;
    NodeId at_;
};

}  // namespace borough
