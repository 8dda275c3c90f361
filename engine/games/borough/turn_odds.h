#pragma once

#include <algorithm>
#include <vector>

#include "engine/core/parameters.h"

namespace borough::battle {

/// How likely each turn count is, as whole weights. The counts of no weight at either end are left
/// out.
class TurnOdds {
public:
    TurnOdds() : TurnOdds(0, 0, {}) {}
    /// With no weights all counts are alike. Throws an InputError if they do not fit the range.
    TurnOdds(int fewest, int most, const Integers& weights);

    int lowest() const { return lowest_; }
    int highest() const { return lowest_ + static_cast<int>(tails_.size()) - 2; }
    bool is_even() const { return is_even_; }
    int weight(int count) const { return weight_from(count) - weight_from(count + 1); }
    /// Of that count and all above it.
    int weight_from(int count) const {
        return tails_[std::clamp(count, lowest_, highest() + 1) - lowest_];
    }
    /// The chance that the battle follows that turn, given that it has not come sooner. This is the
    /// hazard rate.
    double chance_after(int turn) const {
        return turn >= highest() ? 1 : static_cast<double>(weight(turn)) / weight_from(turn);
    }
    /// The count that a ticket wins, of the `weight_from(least)` that there are.
    int count_of(int ticket, int least) const;

private:
    int lowest_ = 0;
    bool is_even_ = true;
    std::vector<int> tails_;
};

}  // namespace borough::battle
