#pragma once

#include <algorithm>

#include "engine/games/borough/analysis/secrets.h"
#include "engine/games/borough/bots/armies.h"
#include "engine/games/borough/scoring.h"

// A battle from one seat's side, as a sum over the boroughs.

namespace borough::battle {

/// One borough's part of the seat's lead, which without a total is the sum of these.
inline int lead(const Rules& rules, Seat seat, int borough, int mine, int theirs, int base,
                int their_base) {
    const ScoreTable& scores = *rules.scores;
    return scores.lead(
        scores.margin(seat, borough, place_of(borough, base, their_base), mine, theirs),
        static_cast<int>(mine > theirs) - static_cast<int>(mine < theirs));
}

/// 1 for a won battle, and with `counts_draws` a half for a drawn one.
inline double share_of(Seat seat, Seat winner, bool counts_draws) {
    if (counts_draws && winner == kNobody) return 0.5;
    return winner == seat ? 1 : 0;
}

/// The mean share of a battle between those armies, over the secrets.
inline double battle_odds(const Rules& rules, Seat seat, const Army& mine, const Army& theirs,
                          int base, const Secrets& secrets, bool counts_draws) {
    double odds = 0;
    for (const Secret& secret : secrets.cases) {
        Sums sums;
        for (int borough = 0; borough < rules.count; ++borough) {
            sums.add(*rules.scores, seat, borough, place_of(borough, base, secret.base),
                     mine[borough], theirs[borough] + secret.soldiers[borough]);
        }
        odds += secret.chance * share_of(seat, decide(*rules.scores, sums).winner, counts_draws);
    }
    return std::min(odds, 1.0);
}

}  // namespace borough::battle
