#pragma once

#include "engine/core/decision.h"
#include "engine/games/borough/game.h"

// Bots that follow a fixed rule.

namespace borough::battle {

/// Uniform over the boroughs that the other seat has left free.
inline Move uniform_base(const Rules& rules, const View& view, Rng& rng) {
    const int taken = view.other.base;
    if (taken == kNoBorough) return make_move(Verb::Base, rng.below(rules.count));
    const int choice = rng.below(rules.count - 1);
    return make_move(Verb::Base, choice + (choice >= taken ? 1 : 0));
}

/// The original computer. In its opening each borough in order takes a uniform share of the
/// soldiers left, and the last takes the rest. Its base and reinforcements are uniform.
struct ClassicBot {
    static Move choose(const BoroughBattle& game, const View& view, Decision& decision) {
        const Rules& rules = game.rules();
        if (decision.why != nullptr) {
            decision.why->note = view.phase == Phase::Placement
                                     ? "Gives each borough in order a uniform share of the rest."
                                     : "Picks a borough uniformly at random.";
        }
        if (view.phase == Phase::Building) {
            return make_move(Verb::Reinforce, decision.rng.below(rules.count));
        }
        if (view.phase == Phase::Bases) return uniform_base(rules, view, decision.rng);
        const int left = rules.opening_size[view.seat] - view.own.placed;
        const int current = view.own.last == kNoMove ? 0 : target_of(view.own.last);
        return make_move(Verb::Place, next_borough(current, rules.count, left, decision.rng));
    }

    /// A share that is uniform on 0 to `left` is complete with chance 1 / (left + 1), however many
    /// soldiers it has. So one draw tells how many boroughs the next soldier skips.
    static int next_borough(int current, int boroughs, int left, Rng& rng) {
        std::uint64_t draw = rng.next();
        while (current < boroughs - 1 && (draw *= left + 1U) >> 32U == 0) ++current;
        return current;
    }
};

/// Keeps its own soldiers level, filling from the first borough. Its base is uniform.
struct EvenBot {
    static Move choose(const BoroughBattle& game, const View& view, Decision& decision) {
        const Rules& rules = game.rules();
        const bool picks_base = view.phase == Phase::Bases;
        if (decision.why != nullptr) {
            decision.why->note = picks_base ? "Picks a base uniformly at random."
                                            : "Adds to its smallest army, the first of equals.";
        }
        if (picks_base) return uniform_base(rules, view, decision.rng);
        int weakest = 0;
        for (int borough = 1; borough < rules.count; ++borough) {
            if (view.own.army(borough) < view.own.army(weakest)) weakest = borough;
        }
        return make_move(view.phase == Phase::Placement ? Verb::Place : Verb::Reinforce, weakest);
    }
};

}  // namespace borough::battle
