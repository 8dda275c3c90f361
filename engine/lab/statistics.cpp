#include "engine/lab/statistics.h"

#include <cmath>

namespace borough {

double rate(std::uint64_t hits, std::uint64_t trials) {
    return trials == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(trials);
}

Interval wilson_interval(std::uint64_t hits, std::uint64_t trials) {
    if (trials == 0) return {0, 1};
    const auto count = static_cast<double>(trials);
    const double share = rate(hits, trials);
    const double pull = kZ95 * kZ95 / count;
    const double centre = (share + pull / 2) / (1 + pull);
    const double half = kZ95 * std::sqrt((share * (1 - share) + pull / 4) / count) / (1 + pull);
    return {hits == 0 ? 0 : centre - half, hits == trials ? 1 : centre + half};
}

}  // namespace borough
