#pragma once

#include <memory>

#include "engine/games/borough/analysis/battles.h"

namespace borough::battle {

/// A subgame solved by backward induction: expectimax, or minimax against a perfect opponent. It
/// keeps its first depths, so the positions of the next dozen turns or so are looked up and not
/// solved again.
class Solution {
public:
    /// No value is further than this from the true one.
    static constexpr double kTolerance = 2e-4;

    virtual ~Solution() = default;

    /// Whether that position follows from the solved one and lies within the kept depths.
    virtual bool covers(const Subgame& position) const = 0;
    /// The win chance in a covered position, once the seat has reinforced that borough. A seat that
    /// waits passes kNoBorough.
    virtual double chance(const Subgame& position, int borough) const = 0;
};

/// How values are stored. Narrow cells halve the memory and the time of a large job, and are used
/// only where their rounding provably stays within the tolerance.
enum class Cells : std::uint8_t { Wide, Narrow };

struct SolverPlan {
    Cells cells = Cells::Wide;
    /// The depths up to this one are kept.
    int kept_depths = 0;
    JobSize size;
};

/// Works out the size without starting. It may be far past any budget.
SolverPlan plan_solution(const Rules& rules, const Subgame& subgame);
/// The rules must outlive the solution.
std::shared_ptr<const Solution> solve(const Rules& rules, const Subgame& subgame,
                                      const SolverPlan& plan, const Execution& execution);

}  // namespace borough::battle
