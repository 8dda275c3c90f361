#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "engine/games/borough/state.h"

namespace borough::battle {

/// What the larger army scores before weight and multiplier.
inline int raw_points(const Rules& rules, int larger, int smaller) {
    int raw = 1;
    if (rules.scoring == Scoring::Ratio) {
        raw = (larger + rules.ratio_offset) / std::max(1, smaller + rules.ratio_offset);
    } else if (rules.scoring == Scoring::Difference) {
        raw = larger - smaller;
    }
    return rules.points_cap > 0 ? std::min(raw, rules.points_cap) : raw;
}

/// A borough's weight and multiplier together, for a winner with those bases.
inline int worth(const Rules& rules, int borough, int own_base, int enemy_base) {
    // The bases differ, so at most one of these adds anything.
    const int at_home = static_cast<int>(borough == own_base) * (rules.base_multiplier - 1);
    const int captured = static_cast<int>(borough == enemy_base) * (rules.capture_multiplier - 1);
    return static_cast<int>(rules.weights[borough]) * (1 + at_home + captured);
}

/// The fight for one borough.
struct Clash {
    Seat holder = kNobody;
    int points = 0;
};

inline Clash clash(const Rules& rules, int borough, const Side& first, const Side& second) {
    const int firsts = first.army(borough);
    const int seconds = second.army(borough);
    if (firsts == seconds) return {};
    if (firsts > seconds)
        return {kFirst, raw_points(rules, firsts, seconds) *
                            worth(rules, borough, first.base, second.base)};
    return {kSecond,
            raw_points(rules, seconds, firsts) * worth(rules, borough, second.base, first.base)};
}

enum class DecidedBy : std::uint8_t { Points, Boroughs, Tie };
inline const Names kDecidedByNames{"points", "boroughs", "tie"};

struct Battle {
    std::array<int, 2> points{};
    std::array<int, 2> boroughs{};
    Seat winner = kNobody;
    DecidedBy decided_by = DecidedBy::Points;
};

inline Seat tie_winner(const Rules& rules) {
    return rules.tie_winner == TieWinner::Draw ? kNobody : static_cast<Seat>(rules.tie_winner);
}

inline Battle fight(const Rules& rules, const Side& first, const Side& second) {
    Battle battle;
    for (int borough = 0; borough < rules.count; ++borough) {
        const int firsts = first.army(borough);
        const int seconds = second.army(borough);
        const int larger = std::max(firsts, seconds);
        const int raw = raw_points(rules, larger, firsts + seconds - larger);
        // Masks in place of branches, since who holds a borough is unpredictable.
        const int first_holds = (seconds - firsts) >> 31;
        const int second_holds = (firsts - seconds) >> 31;
        battle.points[kFirst] +=
            first_holds & (raw * worth(rules, borough, first.base, second.base));
        battle.points[kSecond] +=
            second_holds & (raw * worth(rules, borough, second.base, first.base));
        battle.boroughs[kFirst] -= first_holds;
        battle.boroughs[kSecond] -= second_holds;
    }
    if (battle.points[kFirst] != battle.points[kSecond]) {
        battle.winner = battle.points[kFirst] > battle.points[kSecond] ? kFirst : kSecond;
    } else if (rules.borough_tiebreak && battle.boroughs[kFirst] != battle.boroughs[kSecond]) {
        battle.winner = battle.boroughs[kFirst] > battle.boroughs[kSecond] ? kFirst : kSecond;
        battle.decided_by = DecidedBy::Boroughs;
    } else {
        battle.winner = tie_winner(rules);
        battle.decided_by = DecidedBy::Tie;
    }
    return battle;
}

/// "8 ÷ 2 = 4, × 2"
std::string clash_sum(const Rules& rules, int borough, const Side& first, const Side& second);
/// "8 ÷ 2 = 4, doubled for its own base: 8 points for First."
std::string clash_story(const Rules& rules, int borough, const Side& first, const Side& second);
/// "Second wins by the tie rule: level on points and boroughs"
std::string verdict(const Rules& rules, const Battle& battle);

inline const char* seat_title(Seat seat) {
    return seat == kFirst ? "First" : "Second";
}

}  // namespace borough::battle
