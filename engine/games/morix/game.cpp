#include "engine/games/morix/game.h"

#include <algorithm>
#include <cassert>

namespace borough::morix {
namespace {

void clear_news(State& state, News news) {
    state.news = news;
    state.new_rank = false;
    state.new_stage = false;
    state.event = kNone;
    state.choice = kNone;
}

void finish(State& state, int ending) {
    state.ending = ending;
    state.phase = Phase::Over;
}

}  // namespace

Morix::Morix(const Settings& settings)
    : rules_(parameter_table().read(settings)),
      content_(read_content<Content>(rules_.content, "morix")) {}

State Morix::start() const {
    State state;
    state.colony.holdings = content().start;
    state.colony.crews = content().crews;
    for (const Milestone* first : {&content().ranks.front(), &content().stages.front()}) {
        state.colony.holdings.set(first->flag, 1);
        content().ledger.apply(first->effects, state.colony.holdings);
    }
    settle(state);
    return state;
}

Seat Morix::actor(const State& state) {
    if (state.phase == Phase::Over) return kNobody;
    return state.phase == Phase::Horizon || state.phase == Phase::Gamble ? kChance : 0;
}

Slot Morix::slot(const State& state) {
    const int step = state.orders_given + (state.built != kNone ? 1 : 0);
    return {static_cast<int>(state.phase), state.turn() * (kMostOrders + 2) + step};
}

int Morix::event_chance(const State& state, int band) const {
    const bool tuned = state.colony.has(kOnAir) && !content().bands.empty();
    return std::clamp(rules_.event_chance + rules_.event_rise * state.quiet_turns +
                          (tuned ? content().bands[band].chance : 0),
                      0, 100);
}

int Morix::event_weight(const State& state, int event, int band) const {
    const Event& about = content().events[event];
    if ((about.once && state.times_seen[event] > 0) || state.turn() < state.rests_until[event] ||
        !state.colony.meets(about.requirements))
        return 0;
    const bool tuned = state.colony.has(kOnAir) && about.band == band;
    return about.weight * (tuned ? content().bands[band].boost : 1);
}

int Morix::success_chance(const Colony& colony, const Choice& choice) const {
    std::int64_t chance = choice.chance + rules_.luck;
    for (const Effect help : choice.helped_by)
        chance += std::int64_t{help.magnitude} * colony[help.type];
    return static_cast<int>(std::clamp<std::int64_t>(chance, 5, 95));
}

void Morix::odds(const State& state, Odds& odds) const {
    if (state.phase == Phase::Gamble) {
        const int chance =
            success_chance(state.colony, content().events[state.event].choices[state.choice]);
        odds.add(make_move(Verb::Success), 1, chance);
        odds.add(make_move(Verb::Failure), 1, 100 - chance);
        return;
    }
    const int chance = event_chance(state, state.band);
    int total = 0;
    for (int event = 0; chance > 0 && event < std::ssize(content().events); ++event) {
        const int weight = event_weight(state, event, state.band);
        if (weight > 0) odds.add(make_move(Verb::Arrive, event), 1, weight * chance);
        total += weight;
    }
    const int quiet = total == 0 ? 1 : total * (100 - chance);
    if (quiet > 0) odds.add(make_move(Verb::Quiet), 1, quiet);
}

bool Morix::is_move(Move move) const {
    if (move < 0 || move > make_move(Verb::Failure)) return false;
    const int target = target_of(move);
    const int detail = detail_of(move);
    const auto among = [&](const auto& items) { return detail == 0 && target < std::ssize(items); };
    switch (verb_of(move)) {
        case Verb::Shift: return target < kJobs && detail < kJobs;
        case Verb::Build: return among(content().buildings);
        case Verb::Tune: return among(content().bands);
        case Verb::Claim: return among(content().endings);
        case Verb::Arrive: return among(content().events);
        case Verb::Choose:
            return target < std::ssize(content().events) &&
                   detail < std::ssize(content().events[target].choices);
        default: return target == 0 && detail == 0;
    }
}

const char* Morix::order_refusal(const State& state, Move move) const {
    const Colony& colony = state.colony;
    const int target = target_of(move);
    const char* const spent =
        state.orders_given >= rules_.orders ? "this turn's orders are all given" : nullptr;
    switch (verb_of(move)) {
        case Verb::End: return nullptr;
        case Verb::Shift:
            if (target == detail_of(move)) return "the colonist already works there";
            return colony.crews[target] == 0 ? "nobody works there" : spent;
        case Verb::Tune:
            if (!colony.has(kOnAir)) return "the colony has no radio";
            if (!colony.meets(content().bands[target].requirements))
                return "its requirements are not met";
            return target == state.band ? "the radio is on that band" : spent;
        case Verb::Claim:
            if (content().endings[target].when != Ending::When::Claimed)
                return "that ending cannot be claimed";
            return colony.meets(content().endings[target].requirements)
                       ? nullptr
                       : "its requirements are not met";
        case Verb::Build: {
            const Building& building = content().buildings[target];
            if (colony.has(building.flag)) return "it already stands";
            if (building.offered) return "only an event can offer it";
            if (!colony.meets(building.requirements)) return "its requirements are not met";
            if (!colony.meets(building.cost.held)) return "the colony cannot pay for it";
            return state.built != kNone ? "only one building goes up in a turn" : nullptr;
        }
        default: return "the colony is waiting for orders";
    }
}

const char* Morix::refusal(const State& state, Move move) const {
    if (!is_move(move)) return "there is no such move";
    const Verb verb = verb_of(move);
    switch (state.phase) {
        case Phase::Orders: return order_refusal(state, move);
        case Phase::Horizon:
            if (verb == Verb::Quiet) return nullptr;
            if (verb != Verb::Arrive) return "the roll for an event comes next";
            return event_weight(state, target_of(move), state.band) > 0
                       ? nullptr
                       : "that event cannot come now";
        case Phase::Event: {
            if (verb != Verb::Choose || target_of(move) != state.event)
                return "the event must be answered first";
            const Choice& choice = content().events[state.event].choices[detail_of(move)];
            if (!state.colony.meets(choice.requirements)) return "its requirements are not met";
            return state.colony.meets(choice.cost.held) ? nullptr : "the colony cannot pay for it";
        }
        case Phase::Gamble:
            return verb == Verb::Success || verb == Verb::Failure
                       ? nullptr
                       : "the roll for success comes next";
        default: return "the game is over";
    }
}

void Morix::legal_moves(const View& view, MoveList& moves) const {
    const auto offer = [&](Move move) {
        if (refusal(view, move) == nullptr) moves.push_back(move);
    };
    if (view.phase == Phase::Event) {
        for (int choice = 0; choice < kMostChoices; ++choice)
            offer(make_move(Verb::Choose, view.event, choice));
    }
    if (view.phase != Phase::Orders) return;
    const auto offer_each = [&](Verb verb, const auto& items) {
        for (int at = 0; at < std::ssize(items); ++at) offer(make_move(verb, at));
    };
    offer(make_move(Verb::End));
    for (int from = 0; from < kJobs; ++from) {
        for (int to = 0; to < kJobs; ++to) offer(make_move(Verb::Shift, from, to));
    }
    offer_each(Verb::Build, content().buildings);
    offer_each(Verb::Tune, content().bands);
    offer_each(Verb::Claim, content().endings);
}

void Morix::end_turn(State& state) const {
    const Harvest result = harvest(state.colony);
    News news = result.grew ? News::Growth : News::None;
    if (result.dark) news = News::Blackout;
    if (result.hungry) news = News::Hunger;
    clear_news(state, news);
    state.colony = result.colony;
    state.orders_given = 0;
    state.built = kNone;
    state.phase = Phase::Horizon;
    for (; state.checkpoints < kCheckpoints && checkpoint_turn(state.checkpoints) <= state.turn();
         ++state.checkpoints) {
        std::copy_n(state.colony.holdings.counters.begin(), kTracked,
                    state.history[state.checkpoints].begin());
    }
}

void Morix::check_endings(State& state) const {
    const auto ends_by = [&](Ending::When when) {
        const auto& endings = content().endings;
        const auto found = std::ranges::find_if(endings, [&](const Ending& ending) {
            return ending.when == when && state.colony.meets(ending.requirements) &&
                   (when != Ending::When::Claimed || ending.win);
        });
        if (found != endings.end()) finish(state, static_cast<int>(found - endings.begin()));
        return found != endings.end();
    };
    if (ends_by(Ending::When::Met) || state.turn() < rules_.turns) return;
    // A win that the last turn earned is not lost for want of a move in which to claim it.
    if (!ends_by(Ending::When::Claimed)) finish(state, content().time_ending);
}

void Morix::apply(State& state, Move move) const {
    assert(actor(state) != kNobody);
    const Ledger& ledger = content().ledger;
    Colony& colony = state.colony;
    const int target = target_of(move);
    switch (verb_of(move)) {
        case Verb::End: end_turn(state); break;
        case Verb::Shift:
            --colony.crews[target];
            ++colony.crews[detail_of(move)];
            ++state.orders_given;
            break;
        case Verb::Build:
            clear_news(state, News::Built);
            ledger.apply(content().buildings[target].cost.spent, colony.holdings);
            colony.holdings.set(content().buildings[target].flag, 1);
            state.built = target;
            break;
        case Verb::Tune:
            state.band = target;
            ++state.orders_given;
            break;
        case Verb::Claim: finish(state, target); return;
        case Verb::Quiet:
            ++state.quiet_turns;
            state.phase = Phase::Orders;
            break;
        case Verb::Arrive:
            state.event = target;
            state.quiet_turns = 0;
            ++state.times_seen[target];
            state.rests_until[target] =
                static_cast<std::uint8_t>(state.turn() + rules_.event_rest + 1);
            state.phase = Phase::Event;
            return;
        case Verb::Choose: {
            const Choice& choice = content().events[target].choices[detail_of(move)];
            ledger.apply(choice.cost.spent, colony.holdings);
            ledger.apply(choice.effects, colony.holdings);
            state.choice = detail_of(move);
            state.news = News::Answered;
            state.phase = choice.chance > 0 ? Phase::Gamble : Phase::Orders;
            break;
        }
        case Verb::Success:
        case Verb::Failure: {
            const Choice& choice = content().events[state.event].choices[state.choice];
            const bool failed = verb_of(move) == Verb::Failure;
            ledger.apply(failed ? choice.failure : choice.success, colony.holdings);
            if (failed) state.news = News::Failed;
            state.phase = Phase::Orders;
            break;
        }
    }
    settle(state);
    if (state.phase != Phase::Gamble) check_endings(state);
}

bool Morix::won(const State& state) const {
    return state.ending != kNone && content().endings[state.ending].win;
}

Score Morix::score(const State& state) const {
    const Colony& colony = state.colony;
    Score parts{colony[kCredits] / kCreditsPerPoint, colony[kColonists] * kPointsPerColonist};
    for (const Building& building : content().buildings)
        parts.upgrades += colony[building.flag] * building.score;
    for (const auto* ladder : {&content().ranks, &content().stages}) {
        for (const Milestone& step : *ladder) parts.titles += colony[step.flag] * step.score;
    }
    if (state.ending != kNone) parts.ending = content().endings[state.ending].score;
    if (won(state)) parts.ending += (rules_.turns - state.turn()) * kPointsPerSpareTurn;
    return parts;
}

Outcome Morix::outcome(const State& state) const {
    return {won(state) ? 0 : kNobody, {score(state).total()}};
}

Standing Morix::standing(const View& view) const {
    return {{static_cast<double>(score(view).total())}};
}

}  // namespace borough::morix
