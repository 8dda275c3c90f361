#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>

#include "engine/games/borough/score_table.h"
#include "engine/games/borough/state.h"

// The final battle, as the score table has it.

namespace borough::battle {

/// What the larger army scores before weight and multiplier. Under a formula it is all that first
/// scores in the first borough, with no base there.
inline int raw_points(const Rules& rules, int larger, int smaller) {
    return rules.scores->raw(rules.scores->entry(kFirst, 0, Place::Plain), larger, smaller);
}

/// A borough's weight and multiplier together, for a winner with those bases. Under a formula it is
/// 1.
inline int worth(const Rules& rules, int borough, int own_base, int enemy_base) {
    return rules.scores->entry(kFirst, borough, place_of(borough, own_base, enemy_base)).factor;
}

/// The fight for one borough.
struct Clash {
    /// The seat with the larger army, and its points.
    Seat holder = kNobody;
    int points = 0;
};

/// Each seat's points in one borough. Under a formula both may have some, and they may be negative.
inline std::array<int, 2> points_in(const Rules& rules, int borough, const Side& first,
                                    const Side& second) {
    const Place place = place_of(borough, first.base, second.base);
    const int firsts = first.army(borough);
    const int seconds = second.army(borough);
    return {rules.scores->points(kFirst, borough, place, firsts, seconds),
            rules.scores->points(kSecond, borough, opposite(place), seconds, firsts)};
}

inline Clash clash(const Rules& rules, int borough, const Side& first, const Side& second) {
    if (first.army(borough) == second.army(borough)) return {};
    const Seat holder = first.army(borough) > second.army(borough) ? kFirst : kSecond;
    return {holder, points_in(rules, borough, first, second)[holder]};
}

enum class DecidedBy : std::uint8_t { Points, Boroughs, Tie };
inline const Names kDecidedByNames{"points", "boroughs", "tie"};

struct Battle {
    /// The final scores.
    std::array<int, 2> points{};
    std::array<int, 2> boroughs{};
    Seat winner = kNobody;
    DecidedBy decided_by = DecidedBy::Points;
};

inline Seat tie_winner(const Rules& rules) {
    return rules.scores->tie_winner();
}

/// A battle's boroughs, added up.
struct Sums {
    std::array<int, 2> points{};
    std::array<Holdings, 2> holdings{};

    /// Counts a borough in, or with a `sign` of -1 takes it out again. `place` is the seat's.
    void add(const ScoreTable& scores, Seat seat, int borough, Place place, int mine, int theirs,
             int sign = 1) {
        const Seat rival = rival_of(seat);
        points[seat] += sign * scores.points(seat, borough, place, mine, theirs);
        points[rival] += sign * scores.points(rival, borough, opposite(place), theirs, mine);
        holdings[seat] ^= static_cast<Holdings>(mine > theirs) << borough;
        holdings[rival] ^= static_cast<Holdings>(theirs > mine) << borough;
    }
    int total(const ScoreTable& scores, Seat seat) const {
        return scores.total(seat, points[seat], holdings[seat]);
    }
};

inline Sums sums_of(const Rules& rules, const Side& first, const Side& second) {
    Sums sums;
    for (int borough = 0; borough < rules.count; ++borough) {
        sums.add(*rules.scores, kFirst, borough, place_of(borough, first.base, second.base),
                 first.army(borough), second.army(borough));
    }
    return sums;
}

inline Battle decide(const ScoreTable& scores, const Sums& sums) {
    Battle battle{{sums.total(scores, kFirst), sums.total(scores, kSecond)},
                  {std::popcount(sums.holdings[kFirst]), std::popcount(sums.holdings[kSecond])}};
    const int margin = battle.points[kFirst] - battle.points[kSecond];
    const int lead = scores.lead(margin, battle.boroughs[kFirst] - battle.boroughs[kSecond]);
    battle.winner = lead == 0 ? scores.tie_winner() : static_cast<Seat>(lead < 0);
    if (margin == 0) battle.decided_by = lead == 0 ? DecidedBy::Tie : DecidedBy::Boroughs;
    return battle;
}

inline Battle fight(const Rules& rules, const Side& first, const Side& second) {
    return decide(*rules.scores, sums_of(rules, first, second));
}

/// "8 against 2 scores 4", or where both score "8 against 2 scores 4 to 1".
std::string clash_sum(const Rules& rules, int borough, const Side& first, const Side& second);
/// "8 against 3 scores 2 (the ratio, rounded down), doubled for its own base: 4 points for First."
std::string clash_story(const Rules& rules, int borough, const Side& first, const Side& second);
/// "Second wins by the tie rule: level on points and boroughs"
std::string verdict(const Rules& rules, const Battle& battle);

inline const char* seat_title(Seat seat) {
    return seat == kFirst ? "First" : "Second";
}

}  // namespace borough::battle
