#pragma once

#include <memory>

#include "engine/match/match.h"

namespace borough {

struct CarriedMatch {
    Match match;
    /// Whether the cursor still stands after the same steps.
    bool kept_place = false;
};

/// The match under other content of the same game. Steps go over by their text, and each line is
/// kept as far as it still fits. The bots' reasons are left behind, since they no longer hold.
CarriedMatch carry_over(const Match& match, std::shared_ptr<const AnyGame> game);

}  // namespace borough
