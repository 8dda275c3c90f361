#include "engine/games/borough/bots/greedy.h"

#include <limits>

#include "engine/core/text.h"

namespace borough::battle {
namespace {

/// The chances that a guess is one too high, right, and one too low.
constexpr std::array<float, 3> kGuessSpread{0.25F, 0.5F, 0.25F};

/// Keeps the best moves, to pick among them with one draw.
class BestMoves {
public:
    BestMoves(Seat seat, Explanation* why) : seat_(seat), why_(why) {}

    void weigh(Move move, float gain) {
        if (why_ != nullptr) why_->candidates.push_back({move, gain, seat_});
        // No branches: which move is best is unpredictable.
        count_ *= gain > best_ ? 0 : 1;
        best_ = std::max(best_, gain);
        moves_[count_] = move;
        count_ += gain == best_ ? 1 : 0;
    }
    Move pick(Rng& rng) const { return moves_[rng.below(count_)]; }

private:
    Seat seat_;
    Explanation* why_;
    float best_ = std::numeric_limits<float>::lowest();
    int count_ = 0;
    std::array<Move, kMaxBoroughs * kMaxBoroughs * kMaxMarch> moves_;
};

}  // namespace

/// The worth of each borough on one guess at the other side.
class GreedyBot::Appraisal {
public:
    Appraisal(const GreedyBot& bot, const Rules& rules, const View& view)
        : bot_(bot),
          rules_(rules),
          view_(view),
          guess_(level_guess(rules, view)),
          unplaced_(view.other.placed < rules.opening_size[rival_of(view.seat)]) {}

    /// The change in its lead from `change` more soldiers there.
    float gain(int borough, int change) const {
        const Expected now = expected(borough, 0);
        const Expected then = expected(borough, change);
        const int own = view_.own.base;
        const int other = view_.other.base;
        return (then.won - now.won) * static_cast<float>(worth(rules_, borough, own, other)) -
               (then.lost - now.lost) * static_cast<float>(worth(rules_, borough, other, own));
    }

    /// One soldier scores the same as none under the ratio, so the first in an empty borough is
    /// credited with half of what two gain. Otherwise it would never defend one.
    float soldier_gain(int borough) const {
        const float one = gain(borough, 1);
        return view_.own.army(borough) == 0 ? std::max(one, gain(borough, 2) / 2) : one;
    }

    float base_gain(int borough) const {
        const Expected now = expected(borough, 0);
        return static_cast<float>(rules_.weights[borough]) *
               (now.won * static_cast<float>(rules_.base_multiplier - 1) -
                now.lost * static_cast<float>(rules_.capture_multiplier - 1));
    }

    void explain(Explanation& why) const {
        why.unit = Explanation::Unit::Points;
        why.note = "Expected points gained, from what it saw.";
        const std::string prefix = lower_case(seat_title(rival_of(view_.seat))) + ".army.";
        for (int borough = 0; borough < rules_.count && !unplaced_; ++borough) {
            if (!unsure(borough)) continue;
            Belief belief{prefix + rules_.keys[borough],
                          theirs(borough) - 1,
                          {kGuessSpread.begin(), kGuessSpread.end()}};
            if (belief.lowest < 0) {
                belief = {belief.field, 0, {kGuessSpread[0] + kGuessSpread[1], kGuessSpread[2]}};
            }
            why.beliefs.push_back(std::move(belief));
        }
    }

private:
    int theirs(int borough) const { return view_.other.army(borough) + guess_[borough]; }
    bool unsure(int borough) const {
        return unplaced_ || view_.most_hidden(borough) > view_.least_hidden(borough);
    }

    Expected expected(int borough, int change) const {
        const int mine = view_.own.army(borough) + change;
        const int enemy = std::max(0, theirs(borough));
        if (mine >= kTabled || enemy >= kTabled)
            return expect(rules_, mine, enemy, unsure(borough));
        return bot_.table_[((unsure(borough) ? kTabled : 0) + enemy) * kTabled + mine];
    }

    const GreedyBot& bot_;
    const Rules& rules_;
    const View& view_;
    Army guess_;
    bool unplaced_;
};

GreedyBot::GreedyBot(const BoroughBattle& game) {
    const Rules& rules = game.rules();
    for (int base = kNoBorough; base < rules.count; ++base) {
        Factors& factors = factors_.emplace_back();
        for (int borough = 0; borough < rules.count; ++borough) {
            factors.held[borough] = static_cast<float>(worth(rules, borough, base, kNoBorough));
            factors.taken[borough] =
                static_cast<float>(borough == base ? rules.capture_multiplier : 1);
        }
    }
    for (const bool unsure : {false, true}) {
        for (int theirs = 0; theirs < kTabled; ++theirs) {
            for (int mine = 0; mine < kTabled; ++mine) {
                table_.push_back(expect(rules, mine, theirs, unsure));
            }
        }
    }
}

GreedyBot::Expected GreedyBot::expect(const Rules& rules, int mine, int theirs, bool unsure) {
    Expected expected;
    for (int error = -1; error <= 1; ++error) {
        const int enemy = std::max(0, theirs + (unsure ? error : 0));
        const int raw = raw_points(rules, std::max(mine, enemy), std::min(mine, enemy));
        const float share = kGuessSpread[error + 1] * static_cast<float>(raw);
        if (mine > enemy) expected.won += share;
        if (mine < enemy) expected.lost += share;
    }
    return expected;
}

[[gnu::flatten]] Move GreedyBot::weigh_all(const BoroughBattle& game, const View& view,
                                           Decision& decision) const {
    const Rules& rules = game.rules();
    const Appraisal appraisal(*this, rules, view);
    if (decision.why != nullptr) appraisal.explain(*decision.why);
    BestMoves best(view.seat, decision.why);
    if (view.phase == Phase::Bases) {
        for (int borough = 0; borough < rules.count; ++borough) {
            if (borough == view.other.base) continue;
            best.weigh(make_move(Verb::Base, borough), appraisal.base_gain(borough));
        }
        return best.pick(decision.rng);
    }
    const Verb adds = view.phase == Phase::Placement ? Verb::Place : Verb::Reinforce;
    for (int borough = 0; borough < rules.count; ++borough) {
        best.weigh(make_move(adds, borough), appraisal.soldier_gain(borough));
    }
    if (adds == Verb::Reinforce && view.own.marches_left > 0) {
        MoveList moves;
        game.legal_moves(view, moves);
        for (const Move move : moves) {
            if (verb_of(move) != Verb::March) continue;
            best.weigh(move, appraisal.gain(target_of(move), -soldiers_of(move)) +
                                 appraisal.gain(destination_of(move), soldiers_of(move)));
        }
    }
    return best.pick(decision.rng);
}

}  // namespace borough::battle
