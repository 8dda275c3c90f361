#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "engine/games/borough/bots/worlds.h"
#include "engine/games/borough/score_table.h"

namespace borough::battle {

/// Soldiers to add to each borough. A march makes one number negative.
using Plan = std::array<int, kMaxBoroughs>;

struct ValuedPlan {
    Plan plan{};
    float value = 0;
};

/// Finds, by hill climbing, the plan that wins the most of a set of worlds.
///
/// A battle's margin is a sum over boroughs, so the margin of each borough is tabled for each
/// number of soldiers and each world. Trying a plan then adds a few rows, all worlds at once. Under
/// a total, a row holds both sides' points and holdings instead, which also add up.
class Planner {
public:
    /// The number of worlds must be a multiple of this.
    static constexpr int kLanes = 8;

    /// Plans may give a borough from `least` to `most` soldiers.
    Planner(const Rules& rules, Seat seat, int own_base, std::span<const World> worlds, int least,
            int most);

    /// The share of the worlds won, with a little weight on the margin to part plans that win
    /// alike.
    float value(const Plan& plan) const;
    /// Climbs from `start` by moving soldiers between boroughs, never going under `floor`.
    ValuedPlan improve(Plan start, const Plan& floor) const;
    /// Adds or removes the soldiers that matter least, until the plan meets `floor` and has
    /// `total`.
    Plan fitted(Plan plan, const Plan& floor, int total) const;

    /// From here on only the worlds that pass the test count. Values stay shares of all the worlds.
    void count_only(const std::function<bool(int)>& test);

private:
    using Lanes = std::array<float, kLanes>;
    using Row = std::vector<Lanes>;

    const Lanes* row(int borough, int soldiers) const {
        return &margins_[(static_cast<std::size_t>(borough) * counts_ + soldiers - least_) *
                         width_];
    }
    void table(int own_base, const World& world, int at);
    /// The margins of some worlds under a total, from the sum of three rows.
    Lanes total_margins(const Lanes* rest, const Lanes* one, const Lanes* other) const;
    Row totals(const Plan& plan) const;
    /// The value of `rest` plus two rows.
    float value(const Row& rest, const Lanes* one, const Lanes* other) const;
    bool best_transfer(ValuedPlan& best, const Plan& floor, int one, int other, Row& total) const;

    const ScoreTable& scores_;
    Seat seat_;
    int boroughs_;
    int least_;
    int counts_;
    int blocks_;
    /// Of a row, in blocks.
    int width_;
    float tie_margin_;
    float borough_margin_;
    float ramp_;
    std::vector<Lanes> margins_;
    Row weights_;
    Row zeros_;
};

}  // namespace borough::battle
