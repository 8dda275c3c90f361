#include "engine/games/share_wars/market.h"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

namespace borough::shares {
namespace {

/// Gives the corporation that tile, and every loose tile that it reaches.
void annex(const Rules& rules, Market& market, int tile, int firm) {
    market.cells[tile] = static_cast<Cell>(firm);
    ++market.firms[firm].size;
    for (const int next : rules.neighbours(tile)) {
        if (market.cells[next] == kLoose) annex(rules, market, next, firm);
    }
}

/// Calls `visit(question)` for every choice of the merger, in the order in which they are asked.
template <class Visit>
void for_each_question(const Rules& rules, const Market& market, Visit visit) {
    for (int step = 0; step < rules.players; ++step) {
        const Seat seat = (market.mover + step) % rules.players;
        for (int place = 1; place < market.merger.firms; ++place) {
            if (market.merger.choices[seat][place] != Choice::None) visit(Question{seat, place});
        }
    }
}

Yield yield_for(const Rules& rules, const Market& market, Question question, int buyers_left) {
    const int firm = market.merger.ranking[question.place];
    return yield_of(rules, market, firm, market.purses[question.seat].shares[firm],
                    market.merger.choices[question.seat][question.place], buyers_left);
}

void complete_merger(const Rules& rules, Market& market) {
    const int buyer = market.merger.buyer();
    const auto sellers = std::span(market.merger.ranking).subspan(1, market.merger.firms - 1);
    for (const int firm : sellers) {
        const auto bonuses = bonuses_of(rules, market, firm);
        for (Seat seat = 0; seat < rules.players; ++seat) {
            market.purses[seat].cash += bonuses[seat];
            market.purses[seat].bonuses += bonuses[seat];
        }
    }
    for_each_question(rules, market, [&](Question question) {
        const Yield yield = yield_for(rules, market, question, shares_left(rules, market, buyer));
        Purse& purse = market.purses[question.seat];
        purse.cash += yield.cash;
        purse.shares[buyer] += yield.shares;
        purse.shares[market.merger.ranking[question.place]] = 0;
        ++(market.merger.choices[question.seat][question.place] == Choice::Sell ? market.sales
                                                                                : market.trades);
    });
    for (const int firm : sellers) {
        std::ranges::replace(market.cells, static_cast<Cell>(firm), static_cast<Cell>(buyer));
        market.firms[buyer].size += std::exchange(market.firms[firm].size, 0);
    }
    annex(rules, market, market.last_tile(), buyer);
    ++market.mergers;
    market.phase = Phase::Trading;
}

}  // namespace

int price_of(const Rules& rules, const Market& market, int firm) {
    return rules.price(firm, market.firms[firm].size);
}

int firm_worth(const Rules& rules, const Market& market, int firm) {
    return market.firms[firm].size * price_of(rules, market, firm);
}

int shares_left(const Rules& rules, const Market& market, int firm) {
    int left = rules.shares;
    for (const Purse& purse : market.purses) left -= purse.shares[firm];
    return left;
}

std::array<int, kMaxSeats> bonuses_of(const Rules& rules, const Market& market, int firm) {
    const int first = rules.bonus * price_of(rules, market, firm);
    std::array<int, kMaxSeats> bonuses{};
    for (Seat seat = 0; seat < rules.players; ++seat) {
        const int held = market.purses[seat].shares[firm];
        if (held == 0) continue;
        int above = 0;
        int tied = 0;
        for (const Purse& other : market.purses) {
            above += other.shares[firm] > held ? 1 : 0;
            tied += other.shares[firm] == held ? 1 : 0;
        }
        const bool takes_second = above == 1 || (above == 0 && tied > 1);
        bonuses[seat] = ((above == 0 ? first : 0) + (takes_second ? first / 2 : 0)) / tied;
    }
    return bonuses;
}

std::array<int, kMaxSeats> worths(const Rules& rules, const Market& market) {
    std::array<int, kMaxSeats> worth{};
    for (Seat seat = 0; seat < rules.players; ++seat) worth[seat] = market.purses[seat].cash;
    for (int firm = 0; firm < rules.corporations; ++firm) {
        if (market.firms[firm].size == 0) continue;
        const auto bonuses = bonuses_of(rules, market, firm);
        for (Seat seat = 0; seat < rules.players; ++seat)
            worth[seat] +=
                bonuses[seat] + market.purses[seat].shares[firm] * price_of(rules, market, firm);
    }
    return worth;
}

Seat richest(const Rules& rules, const Market& market) {
    const auto all = worths(rules, market);
    const auto seated = std::span(all).first(rules.players);
    const auto best = std::ranges::max_element(seated);
    return std::ranges::count(seated, *best) > 1 ? kNobody
                                                 : static_cast<Seat>(best - seated.begin());
}

bool may_declare_end(const Rules& rules, const Market& market) {
    const int largest = std::ranges::max(market.firms, {}, &Firm::size).size;
    const bool all_safe = std::ranges::all_of(market.firms, [&](const Firm& firm) {
        return firm.size == 0 || firm.size >= rules.safe_size;
    });
    return largest >= rules.end_size || (largest > 0 && all_safe);
}

Effect effect_of(const Rules& rules, const Market& market, int tile) {
    Effect effect;
    Merger& touched = effect.touched;
    const auto standing = [&](int firm) {
        return std::tuple(firm_worth(rules, market, firm), market.firms[firm].size,
                          -market.firms[firm].founded);
    };
    bool touches_loose = false;
    int safe = 0;
    for (const int next : rules.neighbours(tile)) {
        const Cell firm = market.cells[next];
        touches_loose = touches_loose || firm == kLoose;
        if (firm < 0 ||
            std::ranges::count(std::span(touched.ranking).first(touched.firms), firm) > 0)
            continue;
        safe += market.firms[firm].size >= rules.safe_size ? 1 : 0;
        int place = touched.firms++;
        for (; place > 0 && standing(firm) > standing(touched.ranking[place - 1]); --place)
            touched.ranking[place] = touched.ranking[place - 1];
        touched.ranking[place] = firm;
    }
    using enum Effect::Kind;
    if (touched.firms > 1) {
        effect.kind = safe > 1 ? JoinsSafe : Merge;
    } else if (touched.firms == 1) {
        effect.kind = Grow;
    } else if (touches_loose) {
        const bool any_free = std::ranges::count(std::span(market.firms).first(rules.corporations),
                                                 0, &Firm::size) > 0;
        effect.kind = any_free ? Found : NoFirmLeft;
    }
    return effect;
}

Yield yield_of(const Rules& rules, const Market& market, int firm, int held, Choice choice,
               int buyers_left) {
    const int traded = choice == Choice::Trade ? std::min(held / rules.trade_rate, buyers_left) : 0;
    return {(held - traded * rules.trade_rate) * price_of(rules, market, firm), traded};
}

Question next_question(const Rules& rules, const Market& market) {
    Question next;
    for_each_question(rules, market, [&](Question question) {
        if (next.seat == kNobody &&
            market.merger.choices[question.seat][question.place] == Choice::Open)
            next = question;
    });
    return next;
}

int firm_in_question(const Rules& rules, const Market& market) {
    return market.merger.ranking[next_question(rules, market).place];
}

int buyers_shares_for(const Rules& rules, const Market& market, Question question) {
    int left = shares_left(rules, market, market.merger.buyer());
    bool reached = false;
    for_each_question(rules, market, [&](Question earlier) {
        reached = reached || (earlier.seat == question.seat && earlier.place == question.place);
        if (!reached) left -= yield_for(rules, market, earlier, left).shares;
    });
    return left;
}

void place(const Rules& rules, Market& market, int tile) {
    const Effect effect = effect_of(rules, market, tile);
    market.cells[tile] = kLoose;
    market.purses[market.mover].last_tile = tile;
    --market.purses[market.mover].tiles;
    market.phase = effect.kind == Effect::Kind::Found ? Phase::Founding : Phase::Trading;
    if (effect.kind == Effect::Kind::Grow) annex(rules, market, tile, effect.touched.buyer());
    if (effect.kind != Effect::Kind::Merge) return;
    market.merger = effect.touched;
    for (Seat seat = 0; seat < rules.players; ++seat) {
        for (int rank = 1; rank < market.merger.firms; ++rank) {
            if (market.purses[seat].shares[market.merger.ranking[rank]] > 0)
                market.merger.choices[seat][rank] = Choice::Open;
        }
    }
    market.phase = Phase::Merging;
    if (next_question(rules, market).seat == kNobody) complete_merger(rules, market);
}

void discard(Market& market, int tile) {
    market.cells[tile] = kClosed;
    market.purses[market.mover].last_tile = tile;
    --market.purses[market.mover].tiles;
    market.phase = Phase::Trading;
}

void found(const Rules& rules, Market& market, int firm) {
    market.firms[firm].founded = market.turns;
    annex(rules, market, market.last_tile(), firm);
    ++market.purses[market.mover].shares[firm];
    market.phase = Phase::Trading;
}

void answer(const Rules& rules, Market& market, Choice choice) {
    const Question question = next_question(rules, market);
    market.merger.choices[question.seat][question.place] = choice;
    if (next_question(rules, market).seat == kNobody) complete_merger(rules, market);
}

void deal(const Rules& rules, Market& market, int firm, int shares) {
    Purse& purse = market.purses[market.mover];
    purse.shares[firm] += shares;
    purse.cash -= shares * price_of(rules, market, firm);
    ++market.deals_made;
}

void next_turn(const Rules& rules, Market& market) {
    market.deals_made = 0;
    market.mover = ++market.turns % rules.players;
    for (Seat seat = 0; market.mover == 0 && seat < rules.players; ++seat) {
        Purse& purse = market.purses[seat];
        int value = 0;
        for (int firm = 0; firm < rules.corporations; ++firm)
            value += purse.shares[firm] * price_of(rules, market, firm);
        purse.cash += value * rules.dividend / 100;
        purse.dividends += value * rules.dividend / 100;
    }
    market.phase = market.purses[market.mover].tiles > 0 ? Phase::Placing : Phase::Over;
}

}  // namespace borough::shares
