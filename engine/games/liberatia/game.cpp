#include "engine/games/liberatia/game.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace borough::liberatia {
namespace {

Quantity people_of(Side side) {
    return side == Side::Rebels ? kFollowers : kLoyalists;
}

Quantity people_against(Side side) {
    return side == Side::Rebels ? kLoyalists : kFollowers;
}

/// Where an action that succeeds takes people from, and where it puts them.
struct Flow {
    Quantity from;
    Quantity to;
};

Flow flow_of(const Action& action) {
    if (action.kind == Kind::Recruit) return {kUndecided, people_of(action.side)};
    return {people_against(action.side), action.kind == Kind::Remove ? kGone : kUndecided};
}

void move_people(Country& country, Flow flow, int most) {
    const int count = std::min(most, country[flow.from]);
    country.holdings.counters[flow.from] -= count;
    country.holdings.counters[flow.to] += count;
}

void end_game(Country& country, Ending ending) {
    country.phase = Phase::Over;
    country.ending = ending;
    country.plan = kNone;
}

}  // namespace

int reach_of(const Country& country, const Action& action) {
    if (action.kind == Kind::Investigate) return 0;
    return std::min(action.magnitude, country[flow_of(action).from]);
}

Liberatia::Liberatia(const Settings& settings)
    : rules_(parameter_table().read(settings)),
      content_(read_content<Content>(rules_.content, "liberatia")) {}

State Liberatia::start() const {
    State state;
    Holdings& holdings = state.country.holdings;
    holdings = content_->start;
    holdings.set(kFollowers, rules_.followers);
    holdings.set(kUndecided, rules_.undecided);
    holdings.set(kLoyalists, rules_.loyalists);
    holdings.set(kRound, 1);
    state.annals.censuses.fill(state.country.crowd());
    return state;
}

Seat Liberatia::actor(const State& state) {
    if (state.country.phase == Phase::Over) return kNobody;
    return state.country.phase == Phase::Choice ? 0 : kChance;
}

Slot Liberatia::slot(const State& state) {
    return {static_cast<int>(state.country.phase), state.country.turns};
}

int Liberatia::turn(const State& state) {
    // A round's two draws count with the round before, so that a turn stops at the choice.
    return state.country.turns - (state.country.phase < Phase::Choice ? 1 : 0);
}

int Liberatia::guard(const Country& country, int overlord) const {
    return content_->overlords[overlord].guard + rules_.wariness * country[kDeposed];
}

Chance Liberatia::chance(const Country& country, const Action& action, int target) const {
    const int left = std::max(1, country.people_left());
    const auto sway = [&](Quantity group) {
        return (rules_.sway * country[group] + left / 2) / left;
    };
    const bool regime = action.side == Side::Regime;
    const bool deposes = action.kind == Kind::Depose && target != kNone;
    return {.base = action.chance,
            .own_people = sway(people_of(action.side)),
            .other_people = -sway(people_against(action.side)),
            .bonus = has_bonus(country, action.kind) ? rules_.bonus : 0,
            .pressure = regime ? country[kPressure] : 0,
            .clues = deposes ? rules_.clue * country.clues[target] : 0,
            .guard = deposes ? -guard(country, target) : 0,
            .edge = regime ? rules_.regime_edge : rules_.player_edge};
}

int Liberatia::pending_chance(const Country& country) const {
    if (country.phase == Phase::Answer)
        return chance(country, content_->answers[country.plan]).total();
    return chance(country, content_->actions[country.action], country.target).total();
}

void Liberatia::add_plans(const Country& country, Odds& odds) const {
    for (int index = 0; index < content_->answer_ids.size(); ++index) {
        const Action& answer = content_->answers[index];
        const bool matters = reach_of(country, answer) > 0 || answer.magnitude == 0;
        if (matters && first_unmet(answer.requirements, country.holdings) == nullptr)
            odds.add(make_move(Verb::Plan, index), 1, answer.weight);
    }
    if (odds.empty()) odds.add(make_move(Verb::Idle));
}

void Liberatia::odds(const State& state, Odds& odds) const {
    const Country& country = state.country;
    if (country.phase == Phase::Bonus) {
        for (int kind = 0; kind < kKinds; ++kind) odds.add(make_move(Verb::Bonus, kind));
    } else if (country.phase == Phase::Plan) {
        add_plans(country, odds);
    } else if (country.awaits_roll()) {
        const int percent = pending_chance(country);
        odds.add(make_move(Verb::Success), 1, percent);
        odds.add(make_move(Verb::Failure), 1, 100 - percent);
    }
}

const char* Liberatia::obstacle(const Country& country, int action, int target) const {
    if (action >= content_->action_ids.size()) return "there is no such action";
    const Action& about = content_->actions[action];
    if (!about.has_target() && target != kNone) return "it is aimed at no overlord";
    if (about.has_target()) {
        if (target < 0 || target >= overlords()) return "it must name an overlord";
        if (!country.stands(target)) return "he has already fallen";
        if (about.kind == Kind::Investigate &&
            country.clues[target] == std::ssize(content_->overlords[target].dossier))
            return "his dossier is complete";
    }
    return first_unmet(about.requirements, country.holdings) != nullptr
               ? "its cost or a requirement is not met"
               : nullptr;
}

const char* Liberatia::refusal(const State& state, Move move) const {
    const Country& country = state.country;
    if (country.phase == Phase::Over) return "the game is over";
    if (country.phase == Phase::Choice) {
        if (move < 0 || move >= make_move(Verb::Bonus)) return "the player must choose an action";
        return obstacle(country, item_of(move), target_of(move));
    }
    Odds outcomes;
    odds(state, outcomes);
    bool possible = false;
    outcomes.for_each([&](Move rolled, double) { possible = possible || rolled == move; });
    return possible ? nullptr : "a roll comes next, and that is not one of its outcomes";
}

void Liberatia::legal_moves(const View& view, MoveList& moves) const {
    if (view.country.phase != Phase::Choice) return;
    for (int action = 0; action < content_->action_ids.size(); ++action) {
        const int targets = content_->actions[action].has_target() ? overlords() : 0;
        for (int target = kNone; target < targets; ++target) {
            if (obstacle(view.country, action, target) == nullptr)
                moves.push_back(make_move(Verb::Act, action, target));
        }
    }
}

void Liberatia::resolve(Country& country, const Action& action, int target, bool success) const {
    if (!success) {
        move_people(country, {people_of(action.side), kGone}, action.risk);
        return;
    }
    move_people(country, flow_of(action), reach_of(country, action));
    content_->ledger.apply(action.effects, country.holdings);
    if (action.side == Side::Rebels) country.holdings.set(kPressure, 0);
    if (target == kNone) return;
    if (action.kind == Kind::Investigate) {
        const auto most = static_cast<int>(content_->overlords[target].dossier.size());
        country.clues[target] = std::min(most, country.clues[target] + action.magnitude);
    } else {
        country.holdings.set(fallen_flag(target), 1);
        ++country.holdings.counters[kDeposed];
        content_->ledger.apply(content_->overlords[target].effects, country.holdings);
    }
}

void Liberatia::judge(Country& country) const {
    if (country[kDeposed] == overlords()) {
        end_game(country, Ending::Liberated);
    } else if (country[kLoyalists] == country.people_left()) {
        end_game(country, Ending::Overrun);
    }
}

void Liberatia::end_round(Country& country) const {
    ++country.turns;
    country.plan = country.action = country.target = kNone;
    if (country.phase == Phase::Over) return;
    if (country[kRound] >= rules_.rounds) {
        end_game(country, Ending::TooLate);
        return;
    }
    ++country.holdings.counters[kRound];
    content_->ledger.apply({kPressure, rules_.pressure}, country.holdings);
    country.phase = Phase::Bonus;
}

void Liberatia::apply(Country& country, Move move) const {
    const bool success = verb_of(move) == Verb::Success;
    switch (country.phase) {
        case Phase::Bonus:
            country.bonus = static_cast<Kind>(item_of(move));
            country.phase = Phase::Plan;
            break;
        case Phase::Plan:
            country.plan = verb_of(move) == Verb::Plan ? item_of(move) : kNone;
            country.phase = Phase::Choice;
            break;
        case Phase::Choice:
            country.action = item_of(move);
            country.target = target_of(move);
            content_->ledger.apply(content_->actions[country.action].cost, country.holdings);
            country.phase = Phase::Attempt;
            break;
        case Phase::Attempt:
            resolve(country, content_->actions[country.action], country.target, success);
            country.phase = Phase::Answer;
            judge(country);
            if (country.phase == Phase::Over || country.plan == kNone) end_round(country);
            break;
        case Phase::Answer:
            resolve(country, content_->answers[country.plan], kNone, success);
            judge(country);
            end_round(country);
            break;
        case Phase::Over: break;
    }
}

void Liberatia::apply(State& state, Move move) const {
    assert(actor(state) != kNobody);
    if (!state.country.awaits_roll()) {
        apply(state.country, move);
        return;
    }
    const Country before = state.country;
    apply(state.country, move);
    record(state.annals, before, state.country, verb_of(move) == Verb::Success);
}

void Liberatia::record(Annals& annals, const Country& before, const Country& after,
                       bool success) const {
    const bool regime = before.phase == Phase::Answer;
    const int index = regime ? before.plan : before.action;
    const int target = regime ? kNone : before.target;
    const Action& action = (regime ? content_->answers : content_->actions)[index];
    Usage& usage = regime ? annals.answers[index] : annals.actions[index];
    annals.news[annals.reports++ % kReportsKept] = {
        .side = action.side,
        .success = success,
        .round = before[kRound],
        .action = index,
        .target = target,
        .chance = pending_chance(before),
        .people = success ? reach_of(before, action) : after[kGone] - before[kGone],
        .found = target == kNone ? 0 : after.clues[target] - before.clues[target],
        .clues = target == kNone ? 0 : after.clues[target],
        .repeats = success ? usage.successes : usage.tries - usage.successes,
        .before = before.crowd(),
        .after = after.crowd()};
    ++usage.tries;
    usage.successes += success ? 1 : 0;
    usage.gain += progress(after) - progress(before);
    if (annals.first_fallen == kNone && after[kDeposed] > before[kDeposed])
        annals.first_fallen = target;
    for (int census = kCensuses - 1; census >= 0 && census_round(census) >= before[kRound];
         --census)
        annals.censuses[census] = after.crowd();
}

int Liberatia::census_round(int census) const {
    return (census + 1) * ((rules_.rounds + kCensuses - 1) / kCensuses);
}

int Liberatia::progress(const Country& country) const {
    return kOverlordPoints * country[kDeposed] +
           kCluePoints * std::accumulate(country.clues.begin(), country.clues.end(), 0) +
           country[kFollowers] + rules_.population() - country[kLoyalists];
}

int Liberatia::score(const Country& country) const {
    const int spare = country.won() ? rules_.rounds - country[kRound] : 0;
    return progress(country) + kSpareRoundPoints * spare;
}

Outcome Liberatia::outcome(const State& state) const {
    return {state.country.won() ? 0 : kNobody, {score(state.country)}};
}

Standing Liberatia::standing(const View& view) const {
    return {{static_cast<double>(score(view.country))}};
}

}  // namespace borough::liberatia
