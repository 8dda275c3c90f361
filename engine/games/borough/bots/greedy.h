#pragma once

#include <vector>

#include "engine/core/decision.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {

/// Plays the move that gains most points at once. It guesses that the hidden soldiers are spread
/// level, give or take one in each borough, and picks at random among equal moves. It never scouts,
/// since a scout gains no points.
class GreedyBot {
public:
    explicit GreedyBot(const BoroughBattle& game);

    Move choose(const BoroughBattle& game, const View& view, Decision& decision) const {
        if (decision.why != nullptr) return weigh_all(game, view, decision);
        // With the usual number of boroughs as a constant, the compiler unrolls the loops.
        constexpr std::integral_constant<int, 5> kUsual;
        const Rules& rules = game.rules();
        const Move move = rules.count == kUsual
                              ? quick_choice(rules, kUsual, view, decision.rng)
                              : quick_choice(rules, rules.count, view, decision.rng);
        return move != kNoMove ? move : weigh_all(game, view, decision);
    }

private:
    /// Expected raw points of one borough for each side.
    struct Expected {
        float won = 0;
        float lost = 0;
    };
    class Appraisal;

    Move weigh_all(const BoroughBattle& game, const View& view, Decision& decision) const;
    /// What `weigh_all` gives when it only adds a soldier, against a level guess, within the table.
    /// Otherwise kNoMove.
    template <class Count>
    Move quick_choice(const Rules& rules, Count boroughs, const View& view, Rng& rng) const;

    static constexpr int kTabled = 32;
    static Expected expect(const Rules& rules, int mine, int theirs, bool unsure);

    /// `expect` for small armies, by [unsure][theirs][mine].
    std::vector<Expected> table_;

    /// A borough's `worth` is the product of the winner's `held` and the loser's `taken`.
    struct Factors {
        std::array<float, kMaxBoroughs> held{};
        std::array<float, kMaxBoroughs> taken{};
    };
    /// By the base, from kNoBorough up.
    std::vector<Factors> factors_;
};

template <class Count>
Move GreedyBot::quick_choice(const Rules& rules, Count boroughs, const View& view, Rng& rng) const {
    if (view.phase == Phase::Bases || rules.scouts + rules.marches > 0) return kNoMove;
    const int loose =
        view.hidden_soldiers() + rules.opening_size[rival_of(view.seat)] - view.other.placed;
    const int guess = (loose + boroughs / 2) / boroughs;
    const Expected* table = &table_[loose > 0 ? kTabled * kTabled : 0];
    const Factors& own = factors_[view.own.base + 1];
    const Factors& other = factors_[view.other.base + 1];
    std::array<float, kMaxBoroughs> gains;
    float best = -1;
    for (int borough = 0; borough < boroughs; ++borough) {
        const int mine = view.own.opening[borough] + view.own.reinforced[borough];
        const int theirs = view.other.opening[borough] + view.other.reinforced[borough] + guess;
        if (((mine + 2) | theirs) >= kTabled) return kNoMove;
        const Expected* now = &table[theirs * kTabled + mine];
        const float won = own.held[borough] * other.taken[borough];
        const float lost = other.held[borough] * own.taken[borough];
        const auto gain = [&](int more) {
            return (now[more].won - now->won) * won - (now[more].lost - now->lost) * lost;
        };
        gains[borough] = mine == 0 ? std::max(gain(1), gain(2) / 2) : gain(1);
        best = std::max(best, gains[borough]);
    }
    // Four bits for each of the best boroughs, the first lowest.
    std::uint64_t ties = 0;
    int count = 0;
    for (int borough = 0; borough < boroughs; ++borough) {
        const int tied = gains[borough] >= best ? 1 : 0;
        ties |= static_cast<std::uint64_t>(borough * tied) << (4 * count);
        count += tied;
    }
    return make_move(view.phase == Phase::Placement ? Verb::Place : Verb::Reinforce,
                     static_cast<int>(ties >> (4 * rng.below(count)) & 15U));
}

}  // namespace borough::battle
