#pragma once

#include "engine/core/decision.h"
#include "engine/games/borough/bots/traits.h"

// Bots that follow a fixed rule.

namespace borough::battle {

/// Uniform over the boroughs that the other seat has left free.
inline Move uniform_base(const Rules& rules, const View& view, RandomNumber random) {
    const int taken = view.other.base;
    if (taken == kNoBorough) return make_move(Verb::Base, random.below(rules.count));
    const int choice = random.below(rules.count - 1);
    return make_move(Verb::Base, choice + (choice >= taken ? 1 : 0));
}

/// Of the `random` bot, which every game shares.
inline BotTraits random_traits(const BoroughBattle& game, Seat /*seat*/,
                               const Settings& /*options*/) {
    return {.script = Script{.uses_tactics = true}, .seconds = seconds_for_move(game.rules())};
}

/// The original computer. In its opening each borough in order takes a uniform share of the
/// soldiers left, and the last takes the rest. Its base and reinforcements are uniform.
struct ClassicBot {
    static BotTraits traits(const BoroughBattle& game, Seat /*seat*/, const Settings& /*options*/) {
        return {.script = Script{Script::Opening::Classic},
                .seconds = seconds_for_move(game.rules())};
    }

    static Move choose(const BoroughBattle& game, const View& view, Decision& decision) {
        if (decision.why != nullptr) {
            decision.why->note = view.phase == Phase::Placement
                                     ? "Gives each borough in order a uniform share of the rest."
                                     : "Picks a borough uniformly at random.";
        }
        return from_random(game.rules(), view, decision.rng.random());
    }

    static Move from_random(const Rules& rules, const View& view, RandomNumber random) {
        if (view.phase == Phase::Building)
            return borough_move(Verb::Reinforce, random.below(rules.count));
        if (view.phase == Phase::Bases) return uniform_base(rules, view, random);
        const int left = rules.opening_size[view.seat] - view.own.placed;
        const int current = view.own.last == kNoMove ? 0 : target_of(view.own.last);
        return borough_move(Verb::Place, next_borough(current, rules.count, left, random));
    }

    /// A share that is uniform on 0 to `left` is complete with chance 1 / (left + 1), however many
    /// soldiers it has. So one random number tells how many boroughs the next soldier skips: these
    /// are the largest random numbers that skip 1, 2, 3... boroughs, by `left`.
    static constexpr auto kSkipLimits = [] {
        std::array<std::array<std::uint32_t, kMaxBoroughs>, kMaxOpening + 1> limits{};
        for (std::uint32_t left = 0; left < limits.size(); ++left) {
            std::uint32_t limit = UINT32_MAX;
            for (std::uint32_t& entry : limits[left]) entry = limit /= left + 1;
        }
        return limits;
    }();

    static int next_borough(int current, int boroughs, int left, RandomNumber random) {
        // Counting spares the branches, which are unpredictable. Few random numbers skip more than
        // four.
        const auto& limits = kSkipLimits[left];
        const auto count = [&](int most) {
            int skipped = 0;
            for (int skip = 0; skip < most; ++skip) skipped += random.bits <= limits[skip] ? 1 : 0;
            return skipped;
        };
        return std::min(current + (random.bits > limits[4] ? count(4) : count(kMaxBoroughs)),
                        boroughs - 1);
    }
};

/// Keeps its own soldiers even, filling from the first borough. Its base is uniform.
struct EvenBot {
    static BotTraits traits(const BoroughBattle& game, Seat seat, const Settings& options);

    static Move choose(const BoroughBattle& game, const View& view, Decision& decision) {
        const Rules& rules = game.rules();
        const bool picks_base = view.phase == Phase::Bases;
        if (decision.why != nullptr) {
            decision.why->note = picks_base ? "Picks a base uniformly at random."
                                            : "Adds to its smallest army, the first of equals.";
        }
        if (picks_base) return uniform_base(rules, view, decision.rng.random());
        int weakest = 0;
        for (int borough = 1; borough < rules.count; ++borough) {
            if (view.own.army(borough) < view.own.army(weakest)) weakest = borough;
        }
        return make_move(view.phase == Phase::Placement ? Verb::Place : Verb::Reinforce, weakest);
    }
};

}  // namespace borough::battle
