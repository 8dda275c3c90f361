#pragma once

#include <numeric>

#include "engine/core/decision.h"

// Building a Belief from the cases that a bot sampled.

namespace borough {

inline void count_case(Belief& belief, int value, double weight = 1) {
    if (belief.chances.empty()) belief.lowest = value;
    if (value < belief.lowest) {
        belief.chances.insert(belief.chances.begin(), belief.lowest - value, 0);
        belief.lowest = value;
    }
    const auto at = static_cast<std::size_t>(value - belief.lowest);
    if (at >= belief.chances.size()) belief.chances.resize(at + 1);
    belief.chances[at] += weight;
}

/// Turns the counts into chances.
inline Belief normalised(Belief belief) {
    const double total = std::accumulate(belief.chances.begin(), belief.chances.end(), 0.0);
    for (double& chance : belief.chances) chance /= total;
    return belief;
}

}  // namespace borough
