#include "engine/games/borough/turn_odds.h"

#include <fmt/format.h>

#include <span>

#include "engine/core/error.h"

namespace borough::battle {

TurnOdds::TurnOdds(int fewest, int most, const Integers& weights) : lowest_(fewest) {
    const int counts = most - fewest + 1;
    if (!weights.empty() && std::ssize(weights) != counts) {
        throw InputError(fmt::format(
            "turn_odds must have one number for each of the {} turn counts from {} to {}, not {}",
            counts, fewest, most, weights.size()));
    }
    const Integers all = weights.empty() ? Integers(counts, 1) : weights;
    std::span<const std::int64_t> possible = all;
    for (; !possible.empty() && possible.front() == 0; ++lowest_) possible = possible.subspan(1);
    if (possible.empty()) throw InputError("turn_odds must give some turn count more than 0");
    while (possible.back() == 0) possible = possible.first(possible.size() - 1);
    is_even_ = std::ranges::count(possible, possible[0]) == std::ssize(possible);
    tails_.resize(possible.size() + 1);
    for (std::size_t at = possible.size(); at-- > 0;)
        tails_[at] = tails_[at + 1] + (is_even_ ? 1 : static_cast<int>(possible[at]));
}

int TurnOdds::count_of(int ticket, int least) const {
    int count = std::max(least, lowest_);
    while ((ticket -= weight(count)) >= 0) ++count;
    return count;
}

}  // namespace borough::battle
