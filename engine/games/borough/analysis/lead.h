#pragma once

#include <algorithm>

#include "engine/games/borough/analysis/secrets.h"
#include "engine/games/borough/bots/armies.h"
#include "engine/games/borough/scoring.h"

// A battle from one seat's side, as a sum over the boroughs.

namespace borough::battle {

/// One borough's part of a sum that is above `losing_lead` just when the seat wins the battle. A
/// point in it outweighs every borough.
inline int lead(const Rules& rules, int borough, int mine, int theirs, int base, int their_base) {
    const auto held = [&](int larger, int smaller, int home, int away) {
        return (rules.count + 1) * raw_points(rules, larger, smaller) *
                   worth(rules, borough, home, away) +
               (rules.borough_tiebreak ? 1 : 0);
    };
    if (mine == theirs) return 0;
    return mine > theirs ? held(mine, theirs, base, their_base)
                         : -held(theirs, mine, their_base, base);
}

inline int losing_lead(const Rules& rules, Seat seat) {
    return tie_winner(rules) == seat ? -1 : 0;
}

/// 1 for a won battle, and with `counts_draws` a half for a drawn one.
inline double battle_share(const Rules& rules, Seat seat, const Army& mine, const Army& theirs,
                           int base, int their_base, bool counts_draws) {
    int total = 0;
    for (int borough = 0; borough < rules.count; ++borough)
        total += lead(rules, borough, mine[borough], theirs[borough], base, their_base);
    if (counts_draws && total == 0) return 0.5;
    return total > losing_lead(rules, seat) ? 1 : 0;
}

/// The same for a battle that has been fought.
inline double share_of(Seat seat, Seat winner, bool counts_draws) {
    if (counts_draws && winner == kNobody) return 0.5;
    return winner == seat ? 1 : 0;
}

/// The mean share of a battle between those armies, over the secrets.
inline double battle_odds(const Rules& rules, Seat seat, const Army& mine, const Army& theirs,
                          int base, const Secrets& secrets, bool counts_draws) {
    double odds = 0;
    for (const Secret& secret : secrets.cases) {
        odds += secret.chance * battle_share(rules, seat, mine, theirs + secret.soldiers, base,
                                             secret.base, counts_draws);
    }
    return std::min(odds, 1.0);
}

}  // namespace borough::battle
