#pragma once

#include <vector>

#include "engine/games/borough/analysis/subgame.h"

namespace borough::battle {

/// The work of a job before it starts. Seconds are those of the machine in the docs' measurements.
struct JobSize {
    double seconds = 0;
    double bytes = 0;
};

/// Tells of progress in hundredths, where the work has no unit that a reader would know.
inline void report_share(const Execution& execution, double share) {
    if (execution.progress) execution.progress(1 + static_cast<std::uint64_t>(99 * share), 100);
}

/// Every battle that a subgame can come to, averaged over its secrets.
///
/// A battle depends on the other seat's whole army, not on which soldiers were secret. So each army
/// is fought once, and a position's odds are a weighted sum of those results.
class AveragedBattles {
public:
    static JobSize size(const Rules& rules, const Subgame& subgame);

    AveragedBattles(const Rules& rules, const Subgame& subgame, const Execution& execution);

    /// By the seat's spread, against the other's spread of that depth and rank. The odds are
    /// multiplied by the weight of the depth's turn count.
    const float* row(int depth, std::size_t rank) const {
        return &depths_[depth].odds[rank * depths_[depth].stride];
    }

private:
    struct Layer {
        std::size_t stride = 0;
        std::vector<float> odds;
    };
    std::vector<Layer> depths_;
};

}  // namespace borough::battle
