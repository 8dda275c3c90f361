#include "engine/games/borough/hidden.h"

#include <numeric>

#include "engine/core/fixed_list.h"
#include "engine/games/borough/game.h"

namespace borough::battle {
namespace {

template <class Test>
int pick_borough(int boroughs, Rng& rng, Test fits) {
    FixedList<int, kMaxBoroughs> fitting;
    for (int borough = 0; borough < boroughs; ++borough) {
        if (fits(borough)) fitting.push_back(borough);
    }
    return fitting.empty() ? kNoBorough : fitting[rng.below(fitting.size())];
}

}  // namespace

void scatter(Army& army, int boroughs, int soldiers, Rng& rng) {
    for (int soldier = 0; soldier < soldiers; ++soldier) ++army[rng.below(boroughs)];
}

void scatter_in_clumps(Army& army, int boroughs, int soldiers, int pull, Rng& rng) {
    int tickets = std::accumulate(army.begin(), army.begin() + boroughs, pull * boroughs);
    for (int soldier = 0; soldier < soldiers; ++soldier) {
        int ticket = rng.below(tickets++);
        int chosen = 0;
        for (int borough = 0; borough < boroughs - 1; ++borough) {
            ticket -= army[borough] + pull;
            chosen += ticket >= 0 ? 1 : 0;
        }
        ++army[chosen];
    }
}

void fit_to_exposure(const Rules& rules, const View& view, Army& opening, Army& reinforced,
                     Rng& rng) {
    if (view.other.exposure == Exposure{}) return;
    const auto held = [&](int borough) { return opening[borough] + reinforced[borough]; };
    const auto can_give = [&](int borough) { return held(borough) > view.least_hidden(borough); };
    const auto can_take = [&](int borough) { return held(borough) < view.most_hidden(borough); };
    // An edited position may fit no spread at all, so a move with no partner ends the search.
    const auto move_one = [&](int from, int to) {
        if (from == kNoBorough || to == kNoBorough) return false;
        Army& army = opening[from] > 0 ? opening : reinforced;
        --army[from];
        ++army[to];
        return true;
    };
    for (int borough = 0; borough < rules.count; ++borough) {
        while (held(borough) > view.most_hidden(borough) &&
               move_one(borough, pick_borough(rules.count, rng, can_take))) {
        }
        while (held(borough) < view.least_hidden(borough) &&
               move_one(pick_borough(rules.count, rng, can_give), borough)) {
        }
    }
}

int guess_base(const Rules& rules, const View& view, Rng& rng) {
    if (!rules.has_bases || view.other.base != kNoBorough) return view.other.base;
    return pick_borough(rules.count, rng, [&](int borough) { return view.may_be_base(borough); });
}

int TurnsPossible::mean(int from, int to) const {
    std::int64_t sum = 0;
    for (int count = from; count <= to; ++count) sum += std::int64_t{count} * weight(count);
    return static_cast<int>(sum / weight(from, to));
}

TurnsPossible turns_possible(const Rules& rules, const View& view) {
    if (view.turns != kNoTurns) return {view.turns, view.turns};
    const TurnOdds& odds = rules.turn_count;
    const int least = view.phase == Phase::Building ? view.turn + 1 : 0;
    if (least > odds.highest()) return {least, least};
    return {std::max(odds.lowest(), least), odds.highest(), odds.is_even() ? nullptr : &odds};
}

double ending_chance(const Rules& rules, const View& view) {
    if (view.phase != Phase::Building || view.actor != kFirst) return 0;
    if (view.turns != kNoTurns) return view.turn >= view.turns ? 1 : 0;
    return rules.turn_count.chance_after(view.turn);
}

State BoroughBattle::sample(const View& view, Rng& rng) const {
    // Lumpier than uniform scatter, since players rarely spread an opening that evenly.
    constexpr int kPull = 2;
    State state{.sides = {view.side(kFirst), view.side(kSecond)},
                .phase = view.phase,
                .actor = view.actor,
                .turn = view.turn,
                .pending = view.pending};
    Army opening{};
    Army reinforced{};
    scatter_in_clumps(opening, rules_.count, view.hidden_opening(), kPull, rng);
    scatter_in_clumps(reinforced, rules_.count, view.hidden_reinforcements(), kPull, rng);
    fit_to_exposure(rules_, view, opening, reinforced, rng);
    Side& other = state.sides[rival_of(view.seat)];
    if (view.opening_hidden) other.opening = opening;
    if (view.reinforcements_hidden) other.reinforced = reinforced;
    if (view.base_hidden) other.base = guess_base(rules_, view, rng);

    if (view.phase >= Phase::Building) {
        const TurnsPossible turns = turns_possible(rules_, view);
        const int ticket = rng.below(turns.total());
        state.rolled_turns = turns.odds != nullptr ? turns.odds->count_of(ticket, turns.lowest)
                                                   : turns.lowest + ticket;
    }
    const bool first_has_chosen = rules_.reinforcements == Reinforcements::Simultaneous &&
                                  view.phase == Phase::Building && view.actor == kSecond;
    if (first_has_chosen && state.pending == kNoMove) {
        state.pending = make_move(Verb::Reinforce, rng.below(rules_.count));
    }
    return state;
}

View BoroughBattle::before_battle(const View& battle, Seat viewer) const {
    assert(battle.phase == Phase::Battle);
    return view({.sides = {battle.side(kFirst), battle.side(kSecond)},
                 .phase = Phase::Building,
                 .actor = battle.actor,
                 .turn = battle.turn,
                 .rolled_turns = battle.turns},
                viewer);
}

Standing BoroughBattle::standing(const View& view) const {
    Side other = view.other;
    const bool exact = view.hidden_soldiers() == 0 && !view.base_hidden;
    if (view.hidden_soldiers() > 0) {
        const Army guess = even_guess(rules_, view);
        for (int borough = 0; borough < rules_.count; ++borough) {
            other.marched[borough] =
                static_cast<std::int16_t>(other.marched[borough] + guess[borough]);
        }
    }
    // The mean over where a hidden base may be.
    Standing standing{.exact = exact};
    int battles = 0;
    for (int base = 0; base < (view.base_hidden ? rules_.count : 1); ++base) {
        if (view.base_hidden && !view.may_be_base(base)) continue;
        if (view.base_hidden) other.base = base;
        const Battle battle =
            view.seat == kFirst ? fight(rules_, view.own, other) : fight(rules_, other, view.own);
        for (const Seat seat : {kFirst, kSecond}) standing.scores[seat] += battle.points[seat];
        ++battles;
    }
    for (const Seat seat : {kFirst, kSecond}) standing.scores[seat] /= std::max(battles, 1);
    return standing;
}

}  // namespace borough::battle
