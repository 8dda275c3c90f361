#include "engine/games/borough/bots/planner.h"

#include <algorithm>
#include <numeric>

#include "engine/games/borough/scoring.h"

namespace borough::battle {
namespace {

// A point outweighs every borough, and a borough outweighs the tie rule.
constexpr float kBoroughMargin = 1.0F / 32;
constexpr float kTieMargin = 1.0F / 128;
/// The part of a value that follows the margin, and the margin in mean weights at which it is full.
constexpr float kMarginShare = 0.3F;
constexpr float kFullMargin = 4;

float limited(float value) {
    const float low = value < -1 ? -1 : value;
    return low > 1 ? 1 : low;
}

}  // namespace

Planner::Planner(const Rules& rules, Seat seat, int own_base, std::span<const World> worlds,
                 int least, int most)
    : boroughs_(rules.count),
      least_(least),
      levels_(most - least + 1),
      blocks_(static_cast<int>(worlds.size()) / kLanes),
      tie_margin_(tie_winner(rules) == seat ? kTieMargin : -kTieMargin),
      margins_(static_cast<std::size_t>(boroughs_) * levels_ * blocks_),
      weights_(blocks_),
      zeros_(blocks_) {
    if (tie_winner(rules) == kNobody) tie_margin_ = 0;
    const auto total_weight =
        std::accumulate(rules.weights.begin(), rules.weights.end(), std::int64_t{0});
    ramp_ = static_cast<float>(boroughs_) / (kFullMargin * static_cast<float>(total_weight));
    count_only([](int) { return true; });
    const float borough_margin = rules.borough_tiebreak ? kBoroughMargin : 0;
    for (int borough = 0; borough < boroughs_; ++borough) {
        for (int at = 0; at < blocks_ * kLanes; ++at) {
            const World& world = worlds[at];
            const int won = worth(rules, borough, own_base, world.base);
            const int lost = worth(rules, borough, world.base, own_base);
            for (int level = 0; level < levels_; ++level) {
                const int mine = std::max(0, world.mine[borough] + least + level);
                const int theirs =
                    std::max(0, world.theirs[borough] + (world.copies_plan ? least + level : 0));
                const int raw = raw_points(rules, std::max(mine, theirs), std::min(mine, theirs));
                const int ahead = mine > theirs ? 1 : 0;
                const int behind = mine < theirs ? 1 : 0;
                margins_[(static_cast<std::size_t>(borough) * levels_ + level) * blocks_ +
                         at / kLanes][at % kLanes] =
                    static_cast<float>(raw * (ahead * won - behind * lost)) +
                    borough_margin * static_cast<float>(ahead - behind);
            }
        }
    }
}

void Planner::count_only(const std::function<bool(int)>& test) {
    const int worlds = blocks_ * kLanes;
    for (int at = 0; at < worlds; ++at) {
        weights_[at / kLanes][at % kLanes] = test(at) ? 0.5F / static_cast<float>(worlds) : 0;
    }
}

Planner::Row Planner::totals(const Plan& plan) const {
    Lanes tie;
    tie.fill(tie_margin_);
    Row total(blocks_, tie);
    for (int borough = 0; borough < boroughs_; ++borough) {
        const Lanes* margins = row(borough, plan[borough]);
        for (int block = 0; block < blocks_; ++block) {
            const Lanes margin = margins[block];
            for (int lane = 0; lane < kLanes; ++lane) total[block][lane] += margin[lane];
        }
    }
    return total;
}

// A sum for each lane fixes the order of additions, so vectors give the same result as plain code.
float Planner::value(const Row& rest, const Lanes* one, const Lanes* other) const {
    Lanes sums{};
    for (int block = 0; block < blocks_; ++block) {
        for (int lane = 0; lane < kLanes; ++lane) {
            const float margin = rest[block][lane] + one[block][lane] + other[block][lane];
            sums[lane] +=
                weights_[block][lane] * (1 + (1 - kMarginShare) * limited(margin / kTieMargin) +
                                         kMarginShare * limited(margin * ramp_));
        }
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

float Planner::value(const Plan& plan) const {
    return value(totals(plan), zeros_.data(), zeros_.data());
}

/// Tries every split of two boroughs' soldiers between them, and keeps `total` in step.
bool Planner::best_transfer(ValuedPlan& best, const Plan& floor, int one, int other,
                            Row& total) const {
    const int shared = best.plan[one] + best.plan[other];
    if (shared == floor[one] + floor[other]) return false;
    const auto add_rows = [&](float sign) {
        const Lanes* first = row(one, best.plan[one]);
        const Lanes* second = row(other, best.plan[other]);
        for (int block = 0; block < blocks_; ++block) {
            const Lanes firsts = first[block];
            const Lanes seconds = second[block];
            for (int lane = 0; lane < kLanes; ++lane)
                total[block][lane] += sign * (firsts[lane] + seconds[lane]);
        }
    };
    add_rows(-1);
    const int before = best.plan[one];
    for (int given = floor[one]; given <= shared - floor[other]; ++given) {
        if (given == before) continue;
        const float tried = value(total, row(one, given), row(other, shared - given));
        if (tried <= best.value) continue;
        best.value = tried;
        best.plan[one] = given;
        best.plan[other] = shared - given;
    }
    add_rows(1);
    return best.plan[one] != before;
}

ValuedPlan Planner::improve(Plan start, const Plan& floor) const {
    Row total = totals(start);
    ValuedPlan best{start, value(total, zeros_.data(), zeros_.data())};
    const int pairs = boroughs_ * (boroughs_ - 1) / 2;
    int one = 0;
    int other = 0;
    for (int unchanged = 0; unchanged < pairs;) {
        if (++other == boroughs_) {
            one = (one + 1) % (boroughs_ - 1);
            other = one + 1;
        }
        unchanged = best_transfer(best, floor, one, other, total) ? 1 : unchanged + 1;
    }
    return best;
}

Plan Planner::fitted(Plan plan, const Plan& floor, int total) const {
    for (int borough = 0; borough < boroughs_; ++borough)
        plan[borough] = std::max(plan[borough], floor[borough]);
    for (int excess = std::reduce(plan.begin(), plan.end()) - total; excess != 0;) {
        const int step = excess > 0 ? -1 : 1;
        ValuedPlan best{plan, -1};
        for (int borough = 0; borough < boroughs_; ++borough) {
            Plan tried = plan;
            tried[borough] += step;
            if (tried[borough] < floor[borough]) continue;
            if (const float worth = value(tried); worth > best.value) best = {tried, worth};
        }
        plan = best.plan;
        excess += step;
    }
    return plan;
}

}  // namespace borough::battle
