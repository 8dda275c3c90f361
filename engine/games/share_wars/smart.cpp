#include "engine/games/share_wars/smart.h"

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"

namespace borough::shares {
namespace {

/// In price steps: how far a share is expected to rise, with the whole game still to come.
constexpr double kGrowth = 1.6;
/// Cash up to this many base prices is worth extra, since it can seize a bonus.
constexpr int kReserve = 12;
constexpr double kReserveWorth = 0.55;
/// A safe corporation pays its bonus only at the end, when the money can no longer be used.
constexpr double kLateBonus = 0.8;
/// The rest of the yardstick is the mean of the others.
constexpr double kFearOfLeader = 0.4;

class Appraiser {
public:
    Appraiser(const ShareWars& game, const Market& market, Seat seat)
        : game_(game), rules_(game.rules()), seat_(seat) {
        const int largest = std::ranges::max(market.firms, {}, &Firm::size).size;
        const double by_tiles = 1 - static_cast<double>(market.turns) / rules_.tiles();
        future_ = std::clamp(
            std::min(by_tiles, 1.15 - static_cast<double>(largest) / rules_.end_size), 0.0, 1.0);
    }

    /// How far ahead the seat stands after that move, with its consequences played out.
    double after(Market market, Move move) const {
        const Verb verb = verb_of(move);
        if (verb == Verb::Done) return lead(market);
        if (verb == Verb::Buy) return after_buying(market, target_of(move));
        game_.apply(market, move);
        while (market.phase == Phase::Merging) answer(rules_, market, likely_choice(market));
        if (market.phase != Phase::Founding) return lead(market);
        double best = -1e18;
        for (int firm = 0; firm < rules_.corporations; ++firm) {
            if (market.firms[firm].size == 0)
                best = std::max(best, after(market, make_move(Verb::Found, firm)));
        }
        return best;
    }

    double lead(const Market& market) const {
        std::array<double, kMaxSeats> hopes{};
        for (Seat seat = 0; seat < rules_.players; ++seat) {
            const int cash = market.purses[seat].cash;
            hopes[seat] =
                cash + kReserveWorth * future_ * std::min(cash, kReserve * rules_.base_price);
        }
        for (int firm = 0; firm < rules_.corporations; ++firm) {
            if (market.firms[firm].size > 0) add_hopes(market, firm, hopes);
        }
        double sum = 0;
        double most = 0;
        for (Seat seat = 0; seat < rules_.players; ++seat) {
            if (seat == seat_) continue;
            sum += hopes[seat];
            most = std::max(most, hopes[seat]);
        }
        return hopes[seat_] - kFearOfLeader * most -
               (1 - kFearOfLeader) * sum / (rules_.players - 1);
    }

private:
    /// One share may gain nothing where two would take the lead, so it counts the best run's mean.
    double after_buying(Market market, int firm) const {
        const double before = lead(market);
        double gain = -1e18;
        for (int bought = 1; game_.refusal(market, {}, make_move(Verb::Buy, firm)) == nullptr;
             ++bought) {
            deal(rules_, market, firm, 1);
            gain = std::max(gain, (lead(market) - before) / bought);
        }
        return before + gain;
    }

    Choice likely_choice(const Market& market) const {
        const int firm = firm_in_question(rules_, market);
        return price_of(rules_, market, market.merger.buyer()) >
                       rules_.trade_rate * price_of(rules_, market, firm)
                   ? Choice::Trade
                   : Choice::Sell;
    }

    void add_hopes(const Market& market, int firm, std::array<double, kMaxSeats>& hopes) const {
        const double price = price_of(rules_, market, firm) + kGrowth * future_ * rules_.price_step;
        const double rounds = 0.5 * future_ * rules_.tiles() / rules_.players;
        const double share = price * (1 + rounds * rules_.dividend / 100);
        const double bonus =
            rules_.bonus * price * (market.firms[firm].size >= rules_.safe_size ? kLateBonus : 1);
        // A lead is the less safe, the more shares and turns are left.
        const double doubt =
            0.5 + future_ * std::min(shares_left(rules_, market, firm), 3 * rules_.deals) / 2;
        for (Seat seat = 0; seat < rules_.players; ++seat) {
            const int held = market.purses[seat].shares[firm];
            if (held == 0) continue;
            std::array<int, 2> best{};
            for (Seat other = 0; other < rules_.players; ++other) {
                const int theirs = other == seat ? 0 : market.purses[other].shares[firm];
                best = {std::max(best[0], theirs), std::max(best[1], std::min(best[0], theirs))};
            }
            const auto stays_above = [&](int theirs) {
                const double ahead = held - theirs;
                return 0.5 + 0.5 * ahead / (doubt + std::abs(ahead));
            };
            // A holder of one share is soon passed by newcomers.
            const double stake = held / (held + doubt / 4);
            hopes[seat] +=
                held * share + stake * bonus / 2 * (stays_above(best[0]) + stays_above(best[1]));
        }
    }

    const ShareWars& game_;
    const Rules& rules_;
    Seat seat_;
    /// The share of the game that is still to come.
    double future_;
};

}  // namespace

ParameterTable<SmartBot::Options> SmartBot::options() {
    ParameterTable<Options> table;
    table.add(&Options::slips, {.key = "slips",
                                .label = "Slips %",
                                .help = "How often it moves at random, to make it easier.",
                                .max = 100,
                                .zero_text = "never"});
    return table;
}

Move SmartBot::choose(const ShareWars& game, const View& view, Decision& decision) const {
    const Market& market = view.market;
    const Seat seat = game.actor(market);
    Explanation unread;
    Explanation& why = decision.why != nullptr ? *decision.why : unread;
    const MoveList legal = game.moves_in(view);
    MoveList moves;
    for (const Move move : legal) {
        if (verb_of(move) != Verb::End) moves.push_back(move);
    }
    if (moves.size() < legal.size() && richest(game.rules(), market) == seat) {
        why.note = "It is the richest, so it ends the game.";
        return make_move(Verb::End);
    }
    if (decision.rng.below(100) < options_.slips) {
        why.note = "It slips, and moves at random.";
        return moves[decision.rng.below(moves.size())];
    }
    const Appraiser appraiser(game, market, seat);
    const double now = appraiser.lead(market);
    Candidate best;
    // From the last, so that with nothing to gain it ends the turn, or takes the cash.
    for (int at = moves.size() - 1; at >= 0; --at) {
        const Candidate candidate{moves[at], appraiser.after(market, moves[at]) - now, seat};
        if (best.move == kNoMove || candidate.value > best.value) best = candidate;
        if (decision.why != nullptr) why.candidates.push_back(candidate);
    }
    if (decision.why == nullptr) return best.move;
    why.unit = Explanation::Unit::Points;
    why.note = "Dollars gained on the others, with likely growth, dividends and bonuses counted.";
    if (verb_of(best.move) == Verb::Place)
        why.note = capitalised(game.effect_words(market, target_of(best.move))) + ". " + why.note;
    return best.move;
}

}  // namespace borough::shares
