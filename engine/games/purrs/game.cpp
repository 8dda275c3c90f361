#include "engine/games/purrs/game.h"

#include <algorithm>
#include <cassert>

namespace borough::purrs {
namespace {

int excess(const Counts& of, const Counts& over) {
    int cards = 0;
    for (int card = 0; card < kMostCards; ++card) cards += std::max(0, of[card] - over[card]);
    return cards;
}

/// A pattern that could have played the cards seen, and that leans to the favourite.
Pattern made_up_pattern(const Notebook& seen, int favourite, const std::vector<int>& cards,
                        Rng& rng) {
    const auto kinds = static_cast<int>(cards.size());
    FixedList<int, kLongestPattern> lengths;
    for (int length = 1; length <= kLongestPattern; ++length) {
        if (seen.fits(length)) lengths.push_back(length);
    }
    // The lesser of two draws, since short patterns are the likelier.
    const int one = rng.below(lengths.size());
    const int other = rng.below(lengths.size());
    Pattern pattern{.length = lengths[std::min(one, other)]};
    for (int turn = 0; turn < pattern.length; ++turn) {
        const int guess = rng.below(kinds + 2);
        pattern.cards[turn] =
            turn < seen.size ? seen.cards[turn]
                             : static_cast<std::uint8_t>(guess < kinds ? cards[guess] : favourite);
    }
    return pattern;
}

/// The one outcome of a roll that draws no card.
Move sure_roll(const State& state) {
    const Run& run = state.run;
    if (run.phase == Phase::Battle)
        return make_move(Verb::Answer, state.patterns[run.cat].at(run.fight.turn));
    return make_move(run.phase == Phase::Win ? Verb::Bow : Verb::Tidy);
}

}  // namespace

Purrs::Purrs(const Settings& settings)
    : rules_(parameter_table().read(settings)),
      content_(read_content<Content>(rules_.content, "purrs")) {}

int Purrs::ladder() const {
    const int all = content_->cat_ids.size();
    return rules_.cats == 0 ? all : std::min(all, rules_.cats);
}

int Purrs::full_hp(int cat) const {
    return std::max(1, (content_->cats[cat].hp * rules_.cat_hp + 50) / 100);
}

int Purrs::put_in(const Run& run) const {
    return excess(run.deck, content_->decks[run.prebuilt].cards);
}

int Purrs::taken_out(const Run& run) const {
    return excess(content_->decks[run.prebuilt].cards, run.deck);
}

Phase Purrs::verdict(const Fight& fight) {
    if (fight.cat_hp == 0) return Phase::Win;
    return fight.hp == 0 || total(fight.hand) + total(fight.pile) == 0 ? Phase::Lose
                                                                       : Phase::Player;
}

void Purrs::meet(Run& run, int cat) const {
    if (cat != run.cat) run.seen = {};
    run.cat = cat;
    run.phase = Phase::Start;
    run.changes = 0;
    run.fight = {.hp = rules_.hp, .cat_hp = full_hp(cat)};
}

std::string_view Purrs::speech(const Run& run) const {
    const Cat& cat = content_->cats[run.cat];
    if (run.phase == Phase::Epilogue) return cat.remark;
    if (run.phase == Phase::Lose) return cat.gloat;
    // The quip hangs in the air until the first card is played.
    if (run.phase == Phase::Start || run.fight.played != kNone) return {};
    return cat.quips[run.rivalries[run.cat].losses % cat.quips.size()];
}

State Purrs::start() const {
    State state;
    state.run.lives = rules_.lives;
    state.run.deck = content_->decks[0].cards;
    meet(state.run, 0);
    for (int cat = 0; cat < ladder(); ++cat) state.patterns[cat] = content_->cats[cat].pattern;
    return state;
}

Seat Purrs::actor(const Run& run) const {
    switch (run.phase) {
        case Phase::Start:
        case Phase::Player: return 0;
        case Phase::Lose: return run.lives == 0 ? kNobody : 0;
        case Phase::Epilogue: return won(run) ? kNobody : 0;
        default: return kChance;
    }
}

Slot Purrs::slot(const State& state) {
    return {static_cast<int>(state.run.phase), state.run.fights * kMostSteps + state.run.steps};
}

bool Purrs::draws_next(const Run& run) const {
    const Fight& fight = run.fight;
    const bool goes_on = run.phase == Phase::Cleanup && verdict(fight) == Phase::Player;
    return (goes_on || run.phase == Phase::Prebattle) && total(fight.hand) < rules_.hand &&
           total(fight.pile) > 0;
}

void Purrs::odds(const State& state, Odds& odds) const {
    const Run& run = state.run;
    if (draws_next(run)) {
        for (int card = 0; card < content_->kinds(); ++card) {
            if (run.fight.pile[card] > 0)
                odds.add(make_move(Verb::Draw, card), 1, run.fight.pile[card]);
        }
    } else {
        odds.add(sure_roll(state));
    }
}

const Ids* Purrs::targets(Verb verb) const {
    if (verb == Verb::Deck) return &content_->deck_ids;
    return verb <= Verb::Answer ? &content_->card_ids : nullptr;
}

int Purrs::moves_with(Verb verb) const {
    const Ids* ids = targets(verb);
    return ids != nullptr ? ids->size() : 1;
}

bool Purrs::is_move(Move move) const {
    return move >= 0 && move <= make_move(Verb::Retry) &&
           target_of(move) < moves_with(verb_of(move));
}

const char* Purrs::refusal(const State& state, Move move) const {
    const Run& run = state.run;
    if (actor(run) != kChance || !is_move(move)) return refusal(run, move);
    if (draws_next(run)) {
        if (verb_of(move) != Verb::Draw) return "a card is drawn next";
        return run.fight.pile[target_of(move)] > 0 ? nullptr : "the pile has none of that card";
    }
    if (move == sure_roll(state)) return nullptr;
    if (run.phase == Phase::Battle) return "the cat answers next, by its pattern";
    return run.phase == Phase::Win ? "the bow is next" : "tidying up is next, with no draw";
}

const char* Purrs::refusal(const Run& run, Move move) const {
    if (!is_move(move)) return "there is no such move";
    if (actor(run) == kNobody) return "the game is over";
    const Verb verb = verb_of(move);
    switch (run.phase) {
        case Phase::Start: return verb == Verb::Fight ? nullptr : change_refusal(run, move);
        case Phase::Player:
            if (verb != Verb::Play) return "a card must be played";
            return run.fight.hand[target_of(move)] > 0 ? nullptr : "that card is not in your hand";
        case Phase::Lose: return verb == Verb::Retry ? nullptr : "the fight is lost: retry it";
        case Phase::Epilogue: return verb == Verb::Next ? nullptr : "the next cat is waiting";
        default: return "it is not your move";
    }
}

const char* Purrs::change_refusal(const Run& run, Move move) const {
    const Verb verb = verb_of(move);
    const int target = target_of(move);
    if (verb > Verb::Drop) return "the fight has not begun";
    if (run.changes >= kMostChanges) return "the cat will wait no longer";
    if (verb == Verb::Deck) {
        if (!unlocked(target, run.cat)) return "that deck is still locked";
        const bool same = target == run.prebuilt && run.deck == content_->decks[target].cards;
        return same ? "that is already your deck" : nullptr;
    }
    const int extra = run.deck[target] - content_->decks[run.prebuilt].cards[target];
    if (verb == Verb::Add && extra >= 0 && !has_won(target, run.cat))
        return "that card is still to be won";
    if (verb == Verb::Add)
        return extra < 0 || put_in(run) < rules_.swaps ? nullptr : "no more cards may be put in";
    if (run.deck[target] == 0) return "the deck has none of that card";
    if (total(run.deck) == 1) return "a deck needs a card";
    return extra > 0 || taken_out(run) < rules_.swaps ? nullptr : "no more cards may be taken out";
}

void Purrs::exchange_blows(Run& run, int answer) const {
    Fight& fight = run.fight;
    const int dealt = std::min(fight.cat_hp, content_->damage(fight.played, answer));
    const int taken = std::min(fight.hp, content_->damage(answer, fight.played));
    fight.answered = answer;
    fight.cat_hp -= dealt;
    fight.hp -= taken;
    run.seen.cards[fight.turn++] = static_cast<std::uint8_t>(answer);
    run.seen.size = std::max(run.seen.size, fight.turn);
    run.dealt[fight.played] += dealt;
    run.rivalries[run.cat].hp_lost += taken;
    ++run.rivalries[run.cat].turns;
    run.phase = Phase::Cleanup;
}

void Purrs::clean_up(Run& run) const {
    Fight& fight = run.fight;
    run.phase = verdict(fight);
    // A winning turn lasts until the bow.
    if (run.phase != Phase::Win) ++run.turns;
    if (run.phase == Phase::Win) {
        ++run.rivalries[run.cat].wins;
        run.score += kPointsForCat + kPointsForHp * fight.hp;
        if (run.cat + 1 == ladder()) run.score += kPointsForLife * run.lives;
    } else if (run.phase == Phase::Lose) {
        ++run.rivalries[run.cat].losses;
        --run.lives;
        fight.defeat = fight.hp == 0 ? Defeat::NoHp : Defeat::NoCards;
        ++(fight.hp == 0 ? run.lost_by_hp : run.lost_by_cards);
    }
}

void Purrs::apply(State& state, Move move) const {
    assert(actor(state) != kNobody);
    Run& run = state.run;
    Fight& fight = run.fight;
    const int target = target_of(move);
    ++run.steps;
    if (verb_of(move) <= Verb::Drop) ++run.changes;
    switch (verb_of(move)) {
        case Verb::Deck:
            run.prebuilt = target;
            run.deck = content_->decks[target].cards;
            break;
        case Verb::Add: ++run.deck[target]; break;
        case Verb::Drop: --run.deck[target]; break;
        case Verb::Fight:
            fight.pile = run.deck;
            ++run.fights;
            ++run.fights_with[run.prebuilt];
            run.steps = 0;
            run.phase = Phase::Prebattle;
            break;
        case Verb::Draw:
            --fight.pile[target];
            ++fight.hand[target];
            if (run.phase == Phase::Cleanup) {
                clean_up(run);
            } else if (!draws_next(run)) {
                run.phase = Phase::Player;
            }
            break;
        case Verb::Play:
            --fight.hand[target];
            ++run.uses[target];
            fight.played = target;
            fight.answered = kNone;
            run.phase = Phase::Battle;
            break;
        case Verb::Answer: exchange_blows(run, target); break;
        case Verb::Tidy: clean_up(run); break;
        case Verb::Bow:
            ++run.turns;
            run.phase = Phase::Epilogue;
            break;
        case Verb::Next: meet(run, run.cat + 1); break;
        case Verb::Retry: meet(run, run.cat); break;
    }
}

Outcome Purrs::outcome(const State& state) const {
    return {.winner = won(state.run) ? 0 : kNobody, .scores = {state.run.score}};
}

View Purrs::view(const State& state, Seat viewer) {
    return {state.run, viewer == kAllSeeing ? state.patterns[state.run.cat] : Pattern{}};
}

void Purrs::legal_moves(const View& view, MoveList& moves) const {
    const auto offer = [&](Verb verb) {
        for (int target = 0; target < moves_with(verb); ++target) {
            const Move move = make_move(verb, target);
            if (refusal(view.run, move) == nullptr) moves.push_back(move);
        }
    };
    if (view.run.phase == Phase::Player) {
        offer(Verb::Play);
        return;
    }
    for (const Verb verb :
         {Verb::Deck, Verb::Add, Verb::Drop, Verb::Fight, Verb::Next, Verb::Retry})
        offer(verb);
}

State Purrs::sample(const View& view, Rng& rng) const {
    State state{.run = view.run};
    const bool sees_all = view.pattern.length > 0;
    for (int cat = 0; cat < ladder(); ++cat) {
        const Cat& about = content_->cats[cat];
        state.patterns[cat] =
            sees_all ? about.pattern
                     : made_up_pattern(cat == view.run.cat ? view.run.seen : Notebook{},
                                       about.favourite, content_->cat_cards, rng);
    }
    if (sees_all) state.patterns[view.run.cat] = view.pattern;
    return state;
}

Standing Purrs::standing(const View& view) {
    return {.scores = {static_cast<double>(view.run.score)}};
}

}  // namespace borough::purrs
