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

/// Under a total, a row has first's points, second's, first's holdings and second's.
constexpr int kParts = 4;

float limited(float value) {
    const float low = value < -1 ? -1 : value;
    return low > 1 ? 1 : low;
}

}  // namespace

Planner::Planner(const Rules& rules, Seat seat, int own_base, std::span<const World> worlds,
                 int least, int most)
    : scores_(*rules.scores),
      seat_(seat),
      boroughs_(rules.count),
      least_(least),
      counts_(most - least + 1),
      blocks_(static_cast<int>(worlds.size()) / kLanes),
      width_(blocks_ * (scores_.has_total() ? kParts : 1)),
      tie_margin_(scores_.tie_winner() == seat ? kTieMargin : -kTieMargin),
      borough_margin_(kBoroughMargin * static_cast<float>(scores_.borough_lead())),
      ramp_(static_cast<float>(boroughs_) / (kFullMargin * scores_.stakes())),
      margins_(static_cast<std::size_t>(boroughs_) * counts_ * width_),
      weights_(blocks_),
      zeros_(width_) {
    if (scores_.tie_winner() == kNobody) tie_margin_ = 0;
    count_only([](int) { return true; });
    for (int at = 0; at < blocks_ * kLanes; ++at) table(own_base, worlds[at], at);
}

void Planner::table(int own_base, const World& world, int at) {
    for (int borough = 0; borough < boroughs_; ++borough) {
        const Place place = place_of(borough, own_base, world.base);
        for (int count = 0; count < counts_; ++count) {
            const int added = least_ + count;
            const int mine = std::max(0, world.mine[borough] + added);
            const int theirs = std::max(0, world.theirs[borough] + (world.copies_plan ? added : 0));
            Lanes* const cells =
                &margins_[(static_cast<std::size_t>(borough) * counts_ + count) * width_ +
                          at / kLanes];
            if (!scores_.has_total()) {
                const int held = static_cast<int>(mine > theirs) - static_cast<int>(mine < theirs);
                (*cells)[at % kLanes] =
                    static_cast<float>(scores_.margin(seat_, borough, place, mine, theirs)) +
                    borough_margin_ * static_cast<float>(held);
                continue;
            }
            Sums sums;
            sums.add(scores_, seat_, borough, place, mine, theirs);
            for (const Seat side : {kFirst, kSecond}) {
                cells[side * blocks_][at % kLanes] = static_cast<float>(sums.points[side]);
                cells[(2 + side) * blocks_][at % kLanes] = static_cast<float>(sums.holdings[side]);
            }
        }
    }
}

Planner::Lanes Planner::total_margins(const Lanes* rest, const Lanes* one,
                                      const Lanes* other) const {
    Lanes margins;
    for (int lane = 0; lane < kLanes; ++lane) {
        const auto part = [&](int which) {
            const int at = which * blocks_;
            return static_cast<int>(rest[at][lane] + one[at][lane] + other[at][lane]);
        };
        const Battle battle = decide(
            scores_,
            {{part(0), part(1)}, {static_cast<Holdings>(part(2)), static_cast<Holdings>(part(3))}});
        const Seat rival = rival_of(seat_);
        margins[lane] =
            static_cast<float>(battle.points[seat_] - battle.points[rival]) + tie_margin_ +
            borough_margin_ * static_cast<float>(battle.boroughs[seat_] - battle.boroughs[rival]);
    }
    return margins;
}

void Planner::count_only(const std::function<bool(int)>& test) {
    const int worlds = blocks_ * kLanes;
    for (int at = 0; at < worlds; ++at) {
        weights_[at / kLanes][at % kLanes] = test(at) ? 0.5F / static_cast<float>(worlds) : 0;
    }
}

Planner::Row Planner::totals(const Plan& plan) const {
    Lanes tie;
    tie.fill(scores_.has_total() ? 0 : tie_margin_);
    Row total(width_, tie);
    for (int borough = 0; borough < boroughs_; ++borough) {
        const Lanes* margins = row(borough, plan[borough]);
        for (int block = 0; block < width_; ++block) {
            const Lanes margin = margins[block];
            for (int lane = 0; lane < kLanes; ++lane) total[block][lane] += margin[lane];
        }
    }
    return total;
}

// A sum for each lane fixes the order of additions, so vectors give the same result as plain code.
float Planner::value(const Row& rest, const Lanes* one, const Lanes* other) const {
    Lanes sums{};
    const auto count = [&](auto margins_of) {
        for (int block = 0; block < blocks_; ++block) {
            const Lanes margins = margins_of(block);
            for (int lane = 0; lane < kLanes; ++lane) {
                sums[lane] += weights_[block][lane] *
                              (1 + (1 - kMarginShare) * limited(margins[lane] / kTieMargin) +
                               kMarginShare * limited(margins[lane] * ramp_));
            }
        }
    };
    if (scores_.has_total()) {
        count([&](int block) { return total_margins(&rest[block], one + block, other + block); });
    } else {
        count([&](int block) {
            Lanes margins;
            for (int lane = 0; lane < kLanes; ++lane)
                margins[lane] = rest[block][lane] + one[block][lane] + other[block][lane];
            return margins;
        });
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
        for (int block = 0; block < width_; ++block) {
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
