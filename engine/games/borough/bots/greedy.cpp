#include "engine/games/borough/bots/greedy.h"

#include <limits>
#include <map>

#include "engine/core/text.h"

namespace borough::battle {
namespace {

/// The chances that a guess is one too high, right, and one too low.
constexpr std::array<float, 3> kGuessSpread{0.25F, 0.5F, 0.25F};

/// The mean of `lead(theirs)` over the ways in which the guess may be out.
template <class Lead>
float expected(int theirs, bool unsure, Lead lead) {
    if (!unsure) return static_cast<float>(lead(theirs));
    float mean = 0;
    for (int error = -1; error <= 1; ++error)
        mean += kGuessSpread[error + 1] * static_cast<float>(lead(std::max(0, theirs + error)));
    return mean;
}

// One soldier scores the same as none under the ratio, so the first in an empty borough is credited
// with half of what two gain. Otherwise it would never defend one.
template <class Lead>
float gain_of_soldier(int mine, Lead lead_with) {
    const float now = lead_with(mine);
    const float one = lead_with(mine + 1) - now;
    return mine == 0 ? std::max(one, (lead_with(2) - now) / 2) : one;
}

/// Keeps the best moves, to pick among them with one random number.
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
    Move pick(RandomNumber random) const { return moves_[random.below(count_)]; }

private:
    Seat seat_;
    Explanation* why_;
    float best_ = std::numeric_limits<float>::lowest();
    int count_ = 0;
    std::array<Move, kMaxBoroughs * kMaxBoroughs * kMaxMarch> moves_;
};

}  // namespace

/// The worth of each borough on one guess at the other side.
class GreedyBot::Gains {
public:
    Gains(const GreedyBot& bot, const Rules& rules, const View& view)
        : bot_(bot),
          rules_(rules),
          view_(view),
          guess_(even_guess(rules, view)),
          unplaced_(view.other.placed < rules.opening_size[rival_of(view.seat)]) {
        for (int borough = 0; scores().has_total() && borough < rules.count; ++borough)
            count(sums_, borough, 1);
    }

    float gain(int borough, int change) const {
        const int mine = view_.own.army(borough);
        return lead(borough, place(borough), mine + change) - lead(borough, place(borough), mine);
    }
    float soldier_gain(int borough) const {
        const auto [mine, theirs, unsure] = armies(borough);
        if (bot_.gains_.empty() || (mine | theirs) >= kTabled)
            return gain_of_soldier(mine,
                                   [&](int army) { return lead(borough, place(borough), army); });
        const int block =
            bot_.blocks_[view_.seat][view_.own.base + 1][view_.other.base + 1][borough];
        return bot_.gains_[block + ((unsure ? kTabled : 0) + theirs) * kTabled + mine];
    }
    float base_gain(int borough) const {
        const int mine = view_.own.army(borough);
        return lead(borough, Place::Home, mine) - lead(borough, Place::Plain, mine);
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
    Armies armies(int borough) const {
        return {view_.own.army(borough), std::max(0, theirs(borough)), unsure(borough)};
    }
    const ScoreTable& scores() const { return *rules_.scores; }
    Place place(int borough) const { return place_of(borough, view_.own.base, view_.other.base); }
    void count(Sums& sums, int borough, int sign) const {
        const Armies here = armies(borough);
        sums.add(scores(), view_.seat, borough, place(borough), here.mine, here.theirs, sign);
    }
    /// Its expected lead with that army there. Without a total, the other boroughs are left out.
    float lead(int borough, Place as, int mine) const {
        const Seat seat = view_.seat;
        const Armies here = armies(borough);
        return expected(here.theirs, here.unsure, [&](int enemy) {
            if (!scores().has_total()) return scores().margin(seat, borough, as, mine, enemy);
            Sums sums = sums_;
            count(sums, borough, -1);
            sums.add(scores(), seat, borough, as, mine, enemy);
            return sums.total(scores(), seat) - sums.total(scores(), rival_of(seat));
        });
    }

    const GreedyBot& bot_;
    const Rules& rules_;
    const View& view_;
    Army guess_;
    bool unplaced_;
    /// The battle on its guess, if there is a total.
    Sums sums_;
};

GreedyBot::GreedyBot(const BoroughBattle& game) {
    const Rules& rules = game.rules();
    const ScoreTable& scores = *rules.scores;
    if (scores.has_total()) return;
    std::map<ScoreTable::Pairing, int> starts;
    const auto block_for = [&](Seat seat, int borough, Place place) {
        const auto [start, is_new] = starts.try_emplace(scores.pairing(seat, borough, place),
                                                        static_cast<int>(gains_.size()));
        for (int cell = 0; is_new && cell < 2 * kTabled * kTabled; ++cell) {
            gains_.push_back(gain_of_soldier(cell % kTabled, [&](int mine) {
                return expected(
                    cell / kTabled % kTabled, cell >= kTabled * kTabled,
                    [&](int theirs) { return scores.margin(seat, borough, place, mine, theirs); });
            }));
        }
        return start->second;
    };
    for (const Seat seat : {kFirst, kSecond}) {
        for (int own = kNoBorough; own < rules.count; ++own) {
            for (int other = kNoBorough; other < rules.count; ++other) {
                for (int borough = 0; borough < rules.count; ++borough)
                    blocks_[seat][own + 1][other + 1][borough] =
                        block_for(seat, borough, place_of(borough, own, other));
            }
        }
    }
}

Move GreedyBot::choose(const BoroughBattle& game, const View& view, Decision& decision) const {
    const Rules& rules = game.rules();
    const RandomNumber random = decision.rng.random();
    const Move move =
        decision.why == nullptr ? quick_choice(rules, rules.count, view, random) : kNoMove;
    return move != kNoMove ? move : weigh_all(game, view, random, decision.why);
}

[[gnu::flatten]] Move GreedyBot::weigh_all(const BoroughBattle& game, const View& view,
                                           RandomNumber random, Explanation* why) const {
    const Rules& rules = game.rules();
    const Gains appraisal(*this, rules, view);
    if (why != nullptr) appraisal.explain(*why);
    BestMoves best(view.seat, why);
    if (view.phase == Phase::Bases) {
        for (int borough = 0; borough < rules.count; ++borough) {
            if (borough == view.other.base) continue;
            best.weigh(make_move(Verb::Base, borough), appraisal.base_gain(borough));
        }
        return best.pick(random);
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
    return best.pick(random);
}

}  // namespace borough::battle
