#include "engine/games/purrs/smart.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

namespace borough::purrs {
namespace {

/// Chances and expected HP are in thousandths.
constexpr int kWhole = 1000;
constexpr int kTurnsAhead = 3;
/// What ending the fight is worth, either way, in HP.
constexpr int kKnockOut = 20;

/// The chance of each card on that turn. Every length of pattern that fits the notebook has a
/// vote, which grows with each card that it has foretold.
Counts forecast(const Purrs& game, const Run& run, int turn) {
    const int kinds = game.content().kinds();
    const std::vector<int>& possible = game.content().cat_cards;
    const auto shares = std::ssize(possible) + 2;
    const int favourite = game.content().cats[run.cat].favourite;
    const Notebook& seen = run.seen;
    std::array<std::int64_t, kMostCards> votes{};
    std::int64_t all = 0;
    for (int length = 1; length <= kLongestPattern; ++length) {
        if (!seen.fits(length)) continue;
        std::int64_t weight = length >= 3 && length <= 8 ? 4 : 1;
        for (int foretold = std::min(seen.size - length, 8); foretold > 0; --foretold) weight *= 4;
        all += weight * shares;
        if (turn % length < seen.size) {
            votes[seen.cards[turn % length]] += weight * shares;
            continue;
        }
        for (const int card : possible) votes[card] += weight * (card == favourite ? 3 : 1);
    }
    Counts chances{};
    for (int card = 0; card < kinds; ++card)
        chances[card] = static_cast<int>(votes[card] * kWhole / std::max<std::int64_t>(all, 1));
    return chances;
}

/// By the turn from now and the card: the expected damage dealt less damage taken.
using Edges = std::array<Counts, kTurnsAhead>;

/// The best that the hand can do from that turn on. Each turn counts half as much as the one
/// before, since draws will bring other cards.
int best_from(const Edges& edges, Counts& hand, int ahead) {
    if (ahead == kTurnsAhead) return 0;
    int best = INT_MIN;
    for (int card = 0; card < kMostCards; ++card) {
        if (hand[card] == 0) continue;
        --hand[card];
        best = std::max(best, edges[ahead][card] + best_from(edges, hand, ahead + 1));
        ++hand[card];
    }
    return best == INT_MIN ? 0 : best / 2;
}

int knock_outs(const Content& content, const Fight& fight, int card, const Counts& chances) {
    int value = 0;
    for (int answer = 0; answer < content.kinds(); ++answer) {
        if (content.damage(card, answer) >= fight.cat_hp) {
            value += kKnockOut * chances[answer];
        } else if (content.damage(answer, card) >= fight.hp) {
            value -= kKnockOut * chances[answer];
        }
    }
    return value;
}

void explain_guess(const Purrs& game, const Run& run, const Counts& chances, Explanation& why) {
    const Content& content = game.content();
    const auto likeliest = std::ranges::max_element(chances) - chances.begin();
    why.note = fmt::format(
        "From {} seen, it expects {} ({}%). Values are HP dealt less HP taken, with what the rest "
        "of the hand can do in the next two turns.",
        counted(run.seen.size, "card"), content.cards[likeliest].name,
        (chances[likeliest] + 5) / 10);
    Belief belief{"cat_next", 0, {}};
    for (int card = 0; card < content.kinds(); ++card)
        belief.chances.push_back(static_cast<double>(chances[card]) / total(chances));
    why.beliefs.push_back(std::move(belief));
}

Move choose_card(const Purrs& game, const Run& run, Explanation* why) {
    const Content& content = game.content();
    Edges edges{};
    for (int ahead = 0; ahead < kTurnsAhead; ++ahead) {
        const Counts chances = forecast(game, run, run.fight.turn + ahead);
        for (int card = 0; card < content.kinds(); ++card) {
            for (int answer = 0; answer < content.kinds(); ++answer)
                edges[ahead][card] += chances[answer] * content.edge(card, answer);
        }
    }
    const Counts chances = forecast(game, run, run.fight.turn);
    Move best = kNoMove;
    int best_value = INT_MIN;
    for (int card = 0; card < content.kinds(); ++card) {
        Counts rest = run.fight.hand;
        if (rest[card]-- == 0) continue;
        const Move move = make_move(Verb::Play, card);
        const int value = edges[0][card] + best_from(edges, rest, 1) +
                          knock_outs(content, run.fight, card, chances);
        if (why != nullptr) why->candidates.push_back({move, value / double{kWhole}, 0});
        if (value <= best_value) continue;
        best = move;
        best_value = value;
    }
    if (why != nullptr) explain_guess(game, run, chances, *why);
    return best;
}

/// Rates and improves decks against the cards that the cat is expected to play.
class DeckJudge {
public:
    DeckJudge(const Purrs& game, const Run& run)
        : game_(game), content_(game.content()), cat_(run.cat) {
        for (int turn = 0; turn < kLongestPattern; ++turn) {
            const Counts chances = forecast(game, run, turn);
            for (int card = 0; card < content_.kinds(); ++card)
                mix_[card] += chances[card] / kLongestPattern;
        }
    }

    /// The expected edge of the better of two cards from the deck. A whole hand would flatter it,
    /// since the cards passed over must be played in the end too.
    int worth(const Counts& deck) const {
        int sum = 0;
        for (const int answer : content_.cat_cards) {
            Counts edge{};
            for (int card = 0; card < content_.kinds(); ++card)
                edge[card] = content_.edge(card, answer);
            for (int one = 0; one < content_.kinds(); ++one) {
                for (int other = 0; other < content_.kinds(); ++other)
                    sum +=
                        mix_[answer] * deck[one] * deck[other] * std::max(edge[one], edge[other]);
            }
        }
        return sum / (total(deck) * total(deck));
    }

    /// The prebuilt deck after the best swap, again and again.
    Counts improved(int prebuilt) const {
        Counts deck = content_.decks[prebuilt].cards;
        for (int swap = 0; swap < game_.rules().swaps; ++swap) deck = after_best_swap(deck);
        return deck;
    }

private:
    Counts after_best_swap(const Counts& deck) const {
        Counts best = deck;
        int best_worth = worth(deck);
        for (int out = 0; out < content_.kinds(); ++out) {
            for (int in = 0; in < content_.kinds() && deck[out] > 0; ++in) {
                if (!game_.has_won(in, cat_)) continue;
                Counts tried = deck;
                --tried[out];
                ++tried[in];
                const int tried_worth = worth(tried);
                if (tried_worth <= best_worth) continue;
                best = tried;
                best_worth = tried_worth;
            }
        }
        return best;
    }

    const Purrs& game_;
    const Content& content_;
    int cat_;
    Counts mix_{};
};

/// The prebuilt deck whose cards, all told, should gain the most before they run out.
int choose_prebuilt(const Purrs& game, const Run& run, const DeckJudge& judge) {
    int best = 0;
    int best_value = INT_MIN;
    for (int deck = 0; deck < game.content().deck_ids.size(); ++deck) {
        if (!game.unlocked(deck, run.cat)) continue;
        const Counts& cards = game.content().decks[deck].cards;
        const int turns = std::min(total(cards), game.full_hp(run.cat));
        const int value = (judge.worth(cards) + kWhole) * turns;
        if (value <= best_value) continue;
        best = deck;
        best_value = value;
    }
    return best;
}

/// A legal move towards that deck, or else the move that starts the fight.
Move step_towards(const Purrs& game, const Run& run, int prebuilt, const Counts& deck) {
    const auto allowed = [&](Move move) { return game.refusal(run, move) == nullptr; };
    if (const Move take = make_move(Verb::Deck, prebuilt);
        prebuilt != run.prebuilt && allowed(take))
        return take;
    for (int card = 0; card < game.content().kinds(); ++card) {
        const Move move = make_move(run.deck[card] < deck[card] ? Verb::Add : Verb::Drop, card);
        if (run.deck[card] != deck[card] && allowed(move)) return move;
    }
    return make_move(Verb::Fight);
}

Move choose_change(const Purrs& game, const View& view, Explanation* why) {
    const Run& run = view.run;
    const Content& content = game.content();
    const DeckJudge judge(game, run);
    const int prebuilt = choose_prebuilt(game, run, judge);
    const Counts deck = judge.improved(prebuilt);
    if (why != nullptr) {
        Names parts;
        for (int card = 0; card < content.kinds(); ++card) {
            if (deck[card] > 0)
                parts.push_back(fmt::format("{} {}", deck[card], content.cards[card].name));
        }
        why->note = fmt::format(
            "Against a cat that favours {}, with {} seen, it wants {} with {}. Values are the "
            "deck's HP gained a turn after that one move.",
            content.cards[content.cats[run.cat].favourite].name, counted(run.seen.size, "card"),
            content.decks[prebuilt].name, join(parts));
        for (const Move move : game.moves_in(view)) {
            State after{.run = run};
            game.apply(after, move);
            why->candidates.push_back({move, judge.worth(after.run.deck) / double{kWhole}, 0});
        }
    }
    return step_towards(game, run, prebuilt, deck);
}

}  // namespace

Move SmartBot::choose(const Purrs& game, const View& view, Decision& decision) {
    Explanation* const why = decision.why;
    if (why != nullptr) why->unit = Explanation::Unit::Points;
    if (view.run.phase == Phase::Player) return choose_card(game, view.run, why);
    if (view.run.phase == Phase::Start) return choose_change(game, view, why);
    const Move only = make_move(view.run.phase == Phase::Lose ? Verb::Retry : Verb::Next);
    if (why != nullptr) {
        why->note = "It is the only move.";
        why->candidates.push_back({only, 0, 0});
    }
    return only;
}

}  // namespace borough::purrs
