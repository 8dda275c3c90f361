#pragma once

#include <cassert>

#include "engine/core/fixed_list.h"
#include "engine/core/move.h"
#include "engine/core/random.h"

namespace borough {

/// The outcomes of a roll with their whole-number weights.
class Odds {
public:
    /// Adds the `count` consecutive moves from `first`, each with that weight.
    void add(Move first, int count = 1, int weight = 1) {
        assert(count >= 0 && weight >= 0);
        runs_.push_back({first, count, weight});
        total_ += count * weight;
    }

    bool empty() const { return total_ == 0; }

    /// Takes exactly one random number.
    Move roll(Rng& rng) const {
        assert(!empty());
        int ticket = rng.below(total_);
        for (const Run& run : runs_) {
            if (ticket < run.count * run.weight) return run.first + ticket / run.weight;
            ticket -= run.count * run.weight;
        }
        return kNoMove;
    }

    /// Calls `visit(move, chance)` for each outcome.
    template <class Visit>
    void for_each(Visit visit) const {
        for (const Run& run : runs_) {
            for (int step = 0; step < run.count; ++step) {
                visit(run.first + step, static_cast<double>(run.weight) / total_);
            }
        }
    }

private:
    struct Run {
        Move first;
        int count;
        int weight;
    };
    FixedList<Run, 256> runs_;
    int total_ = 0;
};

}  // namespace borough
