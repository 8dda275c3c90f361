#include "engine/games/clearance/game.h"

#include <cassert>

namespace borough::clearance {

const Survey& Clearance::survey() const {
    std::call_once(surveyed_, [this] {
        survey_ = std::make_unique<Survey>(rules_, story().start, rules_.first_holdings());
    });
    return *survey_;
}

State Clearance::start() const {
    State state;
    state.holdings = rules_.first_holdings();
    state.page = story().start;
    state.seen.set(state.page);
    state.fate = rules_.fate_at(state.page, state.holdings);
    return state;
}

void Clearance::odds(const State& state, Odds& odds) const {
    const Choice& choice = story().choices[state.pending];
    for (const int link : choice.links()) {
        const Move roll = choice.kind == Choice::Kind::Draw ? make_move(Verb::Draw, link)
                          : link == choice.first_link       ? make_move(Verb::Success)
                                                            : make_move(Verb::Failure);
        if (rules_.weight_of(link) > 0) odds.add(roll, 1, rules_.weight_of(link));
    }
}

int Clearance::link_for(const Choice& choice, Move roll) const {
    if (choice.kind == Choice::Kind::Gamble) {
        if (roll == make_move(Verb::Success)) return choice.first_link;
        return roll == make_move(Verb::Failure) ? choice.first_link + 1 : kNone;
    }
    for (const int link : choice.links()) {
        if (roll == make_move(Verb::Draw, link) && rules_.weight_of(link) > 0) return link;
    }
    return kNone;
}

const char* Clearance::refusal(const State& state, Move move) const {
    if (state.over()) return "the story is over";
    if (state.pending != kNone) {
        return link_for(story().choices[state.pending], move) == kNone
                   ? "it is no outcome of the roll that comes next"
                   : nullptr;
    }
    const Page& page = story().pages[state.page];
    if (move < page.first_choice || move >= page.end_choice) return "it is no choice of this node";
    const Choice& choice = story().choices[move];
    if (choice.broken) return "its link is broken";
    return choice.offered(state.holdings) ? nullptr : "its requirement is not met";
}

std::vector<int> Clearance::offers(const View& view) const {
    std::vector<int> choices;
    for (const int choice : story().pages[view.page].choices()) {
        if (!view.over() && story().choices[choice].offered(view.holdings))
            choices.push_back(choice);
    }
    return choices;
}

void Clearance::legal_moves(const View& view, MoveList& moves) const {
    if (actor(view) != 0) return;
    for (const int choice : offers(view)) moves.push_back(make_move(Verb::Choose, choice));
}

void Clearance::apply(State& state, Move move) const {
    assert(actor(state) != kNobody);
    if (state.pending != kNone) {
        take(state, link_for(story().choices[state.pending], move));
    } else if (story().choices[move].kind == Choice::Kind::Plain) {
        take(state, story().choices[move].first_link);
    } else {
        state.pending = move;
    }
}

void Clearance::take(State& state, int link) const {
    state.pending = kNone;
    state.arrived_by = link;
    state.fate = rules_.follow(story().links[link], state.page, state.holdings);
    if (state.over()) {
        if (rules_.page_for(state.fate) != kNone) state.page = rules_.page_for(state.fate);
    } else {
        state.returns += state.seen[state.page] ? 1 : 0;
        state.fate = state.returns > rules_.patience ? Fate::Circles
                                                     : rules_.fate_at(state.page, state.holdings);
    }
    state.seen.set(state.page);
    ++state.turns;
    if (state.turns % kChoicesToMark == 0 && state.turns / kChoicesToMark <= kMarks) {
        state.marks[state.turns / kChoicesToMark - 1] = {state.holdings.get(kCredits),
                                                         state.holdings.get(kClones)};
    }
}

int Clearance::score(const State& state) const {
    return state.holdings.get(kCredits) + kPointsForClone * state.holdings.get(kClones) +
           story().pages[state.page].points;
}

}  // namespace borough::clearance
