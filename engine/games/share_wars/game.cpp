#include "engine/games/share_wars/game.h"

#include <algorithm>
#include <cassert>

namespace borough::shares {
namespace {

/// The bag's tiles, or in a view all those that the viewer cannot place.
FixedList<int, kMaxTiles> unseen_tiles(const Rules& rules, const Market& market,
                                       const Hands& hands) {
    FixedList<int, kMaxTiles> tiles;
    for (int tile = 0; tile < rules.tiles(); ++tile) {
        if (market.cells[tile] == kEmpty && hands[tile] == kNobody) tiles.push_back(tile);
    }
    return tiles;
}

}  // namespace

FixedList<int, kMaxHand> View::hand(Seat seat) const {
    FixedList<int, kMaxHand> tiles;
    for (int tile = 0; tile < kMaxTiles; ++tile) {
        if (hands[tile] == seat) tiles.push_back(tile);
    }
    return tiles;
}

State ShareWars::start() const {
    State state;
    state.hands.fill(kNobody);
    state.market.cells.fill(kEmpty);
    state.market.bag = rules_.tiles();
    for (Seat seat = 0; seat < rules_.players; ++seat) state.market.purses[seat].cash = rules_.cash;
    return state;
}

Seat ShareWars::actor(const Market& market) const {
    if (market.phase == Phase::Dealing || market.phase == Phase::Drawing) return kChance;
    if (market.phase == Phase::Merging) return next_question(rules_, market).seat;
    return market.phase == Phase::Over ? kNobody : market.mover;
}

Slot ShareWars::slot(const State& state) const {
    const Market& market = state.market;
    const int phase = static_cast<int>(market.phase);
    if (actor(state) == kChance) return {phase, rules_.tiles() - market.bag};
    const int step =
        market.phase == Phase::Merging ? next_question(rules_, market).place : market.deals_made;
    return {phase, market.turns * (kMaxDeals + 1) + step};
}

int ShareWars::turn(const State& state) const {
    return state.market.phase == Phase::Dealing ? kSetUp : state.market.turns / rules_.players;
}

void ShareWars::odds(const State& state, Odds& odds) const {
    for (const int tile : unseen_tiles(rules_, state.market, state.hands))
        odds.add(make_move(Verb::Draw, tile));
}

const char* ShareWars::tile_refusal(const Market& market, const Hands& hands, Move move) const {
    const Verb verb = verb_of(move);
    const int tile = target_of(move);
    if (verb != Verb::Place && verb != Verb::Discard) return "a tile is played first";
    if (tile >= rules_.tiles() || hands[tile] != market.mover)
        return "that tile is not in the player's hand";
    const Effect effect = effect_of(rules_, market, tile);
    if (verb == Verb::Discard)
        return effect.playable() ? "only a tile that cannot be placed may be discarded" : nullptr;
    if (effect.kind == Effect::Kind::JoinsSafe) return "it would join two safe corporations";
    return effect.playable() ? nullptr : "it would found a corporation, and all are on the board";
}

const char* ShareWars::trading_refusal(const Market& market, Move move) const {
    const Verb verb = verb_of(move);
    const int firm = target_of(move);
    if (move == make_move(Verb::Done)) return nullptr;
    if (move == make_move(Verb::End))
        return may_declare_end(rules_, market)
                   ? nullptr
                   : "no corporation has the ending size, and not all are safe";
    if (verb != Verb::Buy && verb != Verb::Sell) return "it is time to buy, sell or end the turn";
    if (firm >= rules_.corporations || market.firms[firm].size == 0)
        return "that corporation is not on the board";
    if (market.deals_made >= rules_.deals) return "the turn's deals are used up";
    const Purse& purse = market.purses[market.mover];
    if (verb == Verb::Sell)
        return purse.shares[firm] > 0 ? nullptr : "the player has no such share";
    if (shares_left(rules_, market, firm) == 0) return "none of its shares is left";
    return purse.cash >= price_of(rules_, market, firm) ? nullptr
                                                        : "the player has too little cash";
}

const char* ShareWars::refusal(const Market& market, const Hands& hands, Move move) const {
    if (move < 0 || move > make_move(Verb::End)) return "there is no such move";
    const Verb verb = verb_of(move);
    const int target = target_of(move);
    switch (market.phase) {
        case Phase::Placing: return tile_refusal(market, hands, move);
        case Phase::Trading: return trading_refusal(market, move);
        case Phase::Over: return "the game is over";
        case Phase::Founding:
            if (verb != Verb::Found || target >= rules_.corporations)
                return "a corporation is founded next";
            return market.firms[target].size == 0 ? nullptr
                                                  : "that corporation is already on the board";
        case Phase::Merging:
            if (verb != Verb::Cash && verb != Verb::Trade)
                return "the merger needs an answer first";
            return target == firm_in_question(rules_, market)
                       ? nullptr
                       : "the holder is being asked about another corporation";
        default:
            if (verb != Verb::Draw || target >= rules_.tiles()) return "a tile is drawn next";
            return market.cells[target] == kEmpty && hands[target] == kNobody
                       ? nullptr
                       : "that tile is not in the bag";
    }
}

void ShareWars::apply(Market& market, Move move) const {
    const int target = target_of(move);
    switch (verb_of(move)) {
        case Verb::Place: place(rules_, market, target); break;
        case Verb::Discard: discard(market, target); break;
        case Verb::Found: found(rules_, market, target); break;
        case Verb::Cash: answer(rules_, market, Choice::Sell); break;
        case Verb::Trade: answer(rules_, market, Choice::Trade); break;
        case Verb::Buy: deal(rules_, market, target, 1); break;
        case Verb::Sell: deal(rules_, market, target, -1); break;
        case Verb::End:
            market.phase = Phase::Over;
            market.declared = true;
            break;
        default:
            market.phase = Phase::Drawing;
            if (market.bag == 0) next_turn(rules_, market);
    }
}

void ShareWars::apply(State& state, Move move) const {
    assert(actor(state) != kNobody);
    Market& market = state.market;
    const Verb verb = verb_of(move);
    if (verb == Verb::Place || verb == Verb::Discard) state.hands[target_of(move)] = kNobody;
    if (verb != Verb::Draw) {
        apply(market, move);
        return;
    }
    state.hands[target_of(move)] = static_cast<std::int16_t>(market.mover);
    --market.bag;
    const int held = ++market.purses[market.mover].tiles;
    if (market.phase == Phase::Drawing) {
        next_turn(rules_, market);
    } else if (held == rules_.hand && ++market.mover == rules_.players) {
        market.mover = 0;
        market.phase = Phase::Placing;
    }
}

Outcome ShareWars::outcome(const State& state) const {
    return {richest(rules_, state.market), worths(rules_, state.market)};
}

View ShareWars::view(const State& state, Seat viewer) const {
    View view{state.market, state.hands, viewer};
    for (int tile = 0; viewer != kAllSeeing && tile < rules_.tiles(); ++tile) {
        if (view.hands[tile] != viewer) view.hands[tile] = kNobody;
    }
    return view;
}

Move ShareWars::move_for_tile(const Market& market, int tile) const {
    return make_move(effect_of(rules_, market, tile).playable() ? Verb::Place : Verb::Discard,
                     tile);
}

void ShareWars::legal_moves(const View& view, MoveList& moves) const {
    const Market& market = view.market;
    const auto offer = [&](Verb verb, int targets) {
        for (int target = 0; target < targets; ++target) {
            if (refusal(market, view.hands, make_move(verb, target)) == nullptr)
                moves.push_back(make_move(verb, target));
        }
    };
    if (market.phase == Phase::Placing) {
        for (const int tile : view.hand(market.mover)) moves.push_back(move_for_tile(market, tile));
    } else if (market.phase == Phase::Founding) {
        offer(Verb::Found, rules_.corporations);
    } else if (market.phase == Phase::Merging) {
        const int firm = firm_in_question(rules_, market);
        for (const Verb verb : {Verb::Trade, Verb::Cash}) moves.push_back(make_move(verb, firm));
    } else {
        for (const Verb verb : {Verb::Buy, Verb::Sell}) offer(verb, rules_.corporations);
        for (const Verb verb : {Verb::Done, Verb::End}) offer(verb, 1);
    }
}

State ShareWars::sample(const View& view, Rng& rng) const {
    State state{view.market, view.hands};
    const auto unseen = unseen_tiles(rules_, view.market, view.hands);
    std::array<int, kMaxTiles> bag{};
    std::ranges::copy(unseen, bag.begin());
    int left = unseen.size();
    for (Seat seat = 0; seat < rules_.players; ++seat) {
        for (int held = view.hand(seat).size(); held < view.market.purses[seat].tiles; ++held) {
            int& drawn = bag[rng.below(left)];
            state.hands[drawn] = static_cast<std::int16_t>(seat);
            drawn = bag[--left];
        }
    }
    return state;
}

bool ShareWars::told(Seat viewer, const State& before, Move move, const State& now) {
    // Once a tile has been played, everyone is told of its draw.
    return verb_of(move) != Verb::Draw || viewer == before.market.mover ||
           now.market.cells[target_of(move)] != kEmpty;
}

Standing ShareWars::standing(const View& view) const {
    Standing standing;
    std::ranges::copy(worths(rules_, view.market), standing.scores.begin());
    return standing;
}

}  // namespace borough::shares
