#include "engine/games/borough/bots/greedy.h"

#include <limits>
#include <map>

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
    Move pick(Draw draw) const { return moves_[draw.below(count_)]; }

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

    float gain(int borough, int change) const {
        return bot_.gain(rules_, stakes_in(borough), contest(borough), change);
    }
    float soldier_gain(int borough) const {
        return bot_.soldier_gain(rules_, stakes_in(borough), contest(borough));
    }
    float base_gain(int borough) const {
        const Expected now = bot_.expected(rules_, contest(borough));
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
    Contest contest(int borough) const {
        return {view_.own.army(borough), std::max(0, theirs(borough)), unsure(borough)};
    }
    Stakes stakes_in(int borough) const {
        return stakes(rules_, borough, view_.own.base, view_.other.base);
    }

    const GreedyBot& bot_;
    const Rules& rules_;
    const View& view_;
    Army guess_;
    bool unplaced_;
};

GreedyBot::GreedyBot(const BoroughBattle& game) {
    const Rules& rules = game.rules();
    const auto for_each_tabled = [](auto visit) {
        for (const bool unsure : {false, true}) {
            for (int theirs = 0; theirs < kTabled; ++theirs) {
                for (int mine = 0; mine < kTabled; ++mine) visit(Contest{mine, theirs, unsure});
            }
        }
    };
    for_each_tabled([&](Contest contest) { table_.push_back(expect(rules, contest)); });
    std::map<Stakes, int> starts;
    const auto block_for = [&](Stakes worths) {
        const auto [start, is_new] = starts.try_emplace(worths, static_cast<int>(gains_.size()));
        if (is_new) {
            for_each_tabled(
                [&](Contest contest) { gains_.push_back(soldier_gain(rules, worths, contest)); });
        }
        return start->second;
    };
    for (int own = kNoBorough; own < rules.count; ++own) {
        for (int other = kNoBorough; other < rules.count; ++other) {
            for (int borough = 0; borough < rules.count; ++borough)
                blocks_[own + 1][other + 1][borough] =
                    block_for(stakes(rules, borough, own, other));
        }
    }
}

GreedyBot::Stakes GreedyBot::stakes(const Rules& rules, int borough, int own_base, int other_base) {
    return {worth(rules, borough, own_base, other_base),
            worth(rules, borough, other_base, own_base)};
}

GreedyBot::Expected GreedyBot::expected(const Rules& rules, Contest contest) const {
    if (contest.mine >= kTabled || contest.theirs >= kTabled) return expect(rules, contest);
    return table_[((contest.unsure ? kTabled : 0) + contest.theirs) * kTabled + contest.mine];
}

float GreedyBot::gain(const Rules& rules, Stakes stakes, Contest contest, int change) const {
    const Expected now = expected(rules, contest);
    contest.mine += change;
    const Expected then = expected(rules, contest);
    return (then.won - now.won) * static_cast<float>(stakes.own) -
           (then.lost - now.lost) * static_cast<float>(stakes.other);
}

// One soldier scores the same as none under the ratio, so the first in an empty borough is credited
// with half of what two gain. Otherwise it would never defend one.
float GreedyBot::soldier_gain(const Rules& rules, Stakes stakes, Contest contest) const {
    const float one = gain(rules, stakes, contest, 1);
    return contest.mine == 0 ? std::max(one, gain(rules, stakes, contest, 2) / 2) : one;
}

GreedyBot::Expected GreedyBot::expect(const Rules& rules, Contest contest) {
    const auto [mine, theirs, unsure] = contest;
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

Move GreedyBot::choose(const BoroughBattle& game, const View& view, Decision& decision) const {
    const Rules& rules = game.rules();
    const Draw draw = decision.rng.draw();
    const Move move =
        decision.why == nullptr ? quick_choice(rules, rules.count, view, draw) : kNoMove;
    return move != kNoMove ? move : weigh_all(game, view, draw, decision.why);
}

[[gnu::flatten]] Move GreedyBot::weigh_all(const BoroughBattle& game, const View& view, Draw draw,
                                           Explanation* why) const {
    const Rules& rules = game.rules();
    const Appraisal appraisal(*this, rules, view);
    if (why != nullptr) appraisal.explain(*why);
    BestMoves best(view.seat, why);
    if (view.phase == Phase::Bases) {
        for (int borough = 0; borough < rules.count; ++borough) {
            if (borough == view.other.base) continue;
            best.weigh(make_move(Verb::Base, borough), appraisal.base_gain(borough));
        }
        return best.pick(draw);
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
    return best.pick(draw);
}

}  // namespace borough::battle
