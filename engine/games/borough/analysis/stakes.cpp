#include "engine/games/borough/analysis/stakes.h"

#include <algorithm>

namespace borough::battle {
namespace {

/// More cases than this are thinned out, so that the stakes take less than a frame.
constexpr int kMostCases = 3000;

void add_case(const Rules& rules, const View& view, const Secret& secret, double chance,
              Stakes& stakes) {
    const ScoreTable& scores = *rules.scores;
    const Seat seat = view.seat;
    Side other = view.other;
    other.base = secret.base;
    for (int borough = 0; borough < rules.count; ++borough)
        other.opening[borough] =
            static_cast<std::int16_t>(other.opening[borough] + secret.soldiers[borough]);
    const Sums sums =
        seat == kFirst ? sums_of(rules, view.own, other) : sums_of(rules, other, view.own);
    const auto margin = [&](const Sums& of) {
        return of.total(scores, seat) - of.total(scores, rival_of(seat));
    };
    const Seat winner = decide(scores, sums).winner;
    stakes.ahead += winner == seat ? chance : 0;
    stakes.behind += winner == rival_of(seat) ? chance : 0;
    for (int borough = 0; borough < rules.count; ++borough) {
        Stake& stake = stakes.boroughs[borough];
        const int mine = view.own.army(borough);
        const int theirs = other.army(borough);
        stake.ahead += mine > theirs ? chance : 0;
        stake.behind += mine < theirs ? chance : 0;
        stake.takes += mine == theirs ? chance : 0;
        stake.levels += mine + 1 == theirs ? chance : 0;
        const Place place = place_of(borough, view.own.base, other.base);
        Sums without = sums;
        without.add(scores, seat, borough, place, mine, theirs, -1);
        for (int added = 1; added <= Stake::kMostAdded; ++added) {
            Sums with = without;
            with.add(scores, seat, borough, place, std::min(mine + added, scores.reach()[seat]),
                     theirs);
            stake.gains[added - 1] += chance * (margin(with) - margin(sums));
        }
    }
}

}  // namespace

Lead Prospect::lead(bool known) const {
    constexpr double kSure = 1 - 1e-6;
    if (ahead >= kLikely) return known && ahead > kSure ? Lead::Ahead : Lead::LikelyAhead;
    if (behind >= kLikely) return known && behind > kSure ? Lead::Behind : Lead::LikelyBehind;
    return known && ahead + behind == 0 ? Lead::Level : Lead::Close;
}

Stakes stakes_of(const Rules& rules, const View& view, const Secrets& secrets) {
    Stakes stakes;
    if (std::ssize(secrets.cases) <= kMostCases) {
        for (const Secret& secret : secrets.cases)
            add_case(rules, view, secret, secret.chance, stakes);
        return stakes;
    }
    // Systematic sampling: a case counts once for each evenly spaced mark that it covers.
    double reached = 0.5;
    for (const Secret& secret : secrets.cases) {
        reached += secret.chance * kMostCases;
        const int marks = static_cast<int>(reached);
        reached -= marks;
        if (marks > 0)
            add_case(rules, view, secret, static_cast<double>(marks) / kMostCases, stakes);
    }
    return stakes;
}

}  // namespace borough::battle
