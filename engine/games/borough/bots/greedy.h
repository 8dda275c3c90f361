#pragma once

#include <limits>
#include <vector>

#include "engine/core/decision.h"
#include "engine/games/borough/bots/traits.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {

/// Plays the move that gains most points at once. It guesses that the hidden soldiers are spread
/// evenly, give or take one in each borough, and picks at random among equal moves. It never
/// scouts, since a scout gains no points.
class GreedyBot {
public:
    explicit GreedyBot(const BoroughBattle& game);

    static BotTraits traits(const BoroughBattle& game, Seat /*seat*/, const Settings& /*options*/) {
        return {.set_up = BotTraits::SetUp::Sampled, .seconds = seconds_for_move(game.rules())};
    }
    Move choose(const BoroughBattle& game, const View& view, Decision& decision) const;
    /// What `choose` gives for that random number in most positions of five boroughs; otherwise
    /// kNoMove. It is all inline, so a caller's view need never be built.
    Move from_random(const Rules& rules, const View& view, RandomNumber random) const {
        constexpr std::integral_constant<int, 5> kUsual;
        return rules.count == kUsual ? quick_choice(rules, kUsual, view, random) : kNoMove;
    }

private:
    /// The armies in one borough. `theirs` may be a guess.
    struct Armies {
        int mine = 0;
        int theirs = 0;
        bool unsure = false;
    };
    class Gains;

    Move weigh_all(const BoroughBattle& game, const View& view, RandomNumber random,
                   Explanation* why) const;
    /// What `weigh_all` gives when it only adds a soldier, against an even guess, within the table.
    /// Otherwise kNoMove.
    template <class Count>
    Move quick_choice(const Rules& rules, Count boroughs, const View& view,
                      RandomNumber random) const;

    static constexpr int kTabled = 32;

    /// What one more soldier gains, by [unsure][theirs][mine], in a block for each way that a
    /// borough can be scored. It is empty under a total, where the gain depends on the whole board.
    std::vector<float> gains_;
    /// Where each borough's block starts, by [seat][own base + 1][other base + 1].
    using Blocks = std::array<int, kMaxBoroughs>;
    std::array<std::array<std::array<Blocks, kMaxBoroughs + 1>, kMaxBoroughs + 1>, 2> blocks_{};
};

template <class Count>
Move GreedyBot::quick_choice(const Rules& rules, Count boroughs, const View& view,
                             RandomNumber random) const {
    if (view.phase == Phase::Bases || rules.scouts + rules.marches > 0 || gains_.empty())
        return kNoMove;
    const int loose =
        view.hidden_soldiers() + rules.opening_size[rival_of(view.seat)] - view.other.placed;
    const int guess = (loose + boroughs / 2) / boroughs;
    const float* table = &gains_[loose > 0 ? kTabled * kTabled : 0];
    const auto& blocks = blocks_[view.seat][view.own.base + 1][view.other.base + 1];
    std::array<float, kMaxBoroughs> gains;
    float best = std::numeric_limits<float>::lowest();
    for (int borough = 0; borough < boroughs; ++borough) {
        const int mine = view.own.opening[borough] + view.own.reinforced[borough];
        const int theirs = view.other.opening[borough] + view.other.reinforced[borough] + guess;
        if ((mine | theirs) >= kTabled) return kNoMove;
        gains[borough] = table[blocks[borough] + theirs * kTabled + mine];
        best = std::max(best, gains[borough]);
    }
    std::array<int, kMaxBoroughs> ties;
    int count = 0;
    for (int borough = 0; borough < boroughs; ++borough) {
        ties[count] = borough;
        count += gains[borough] >= best ? 1 : 0;
    }
    return borough_move(plain_verb(view.phase), ties[random.below(count)]);
}

}  // namespace borough::battle
