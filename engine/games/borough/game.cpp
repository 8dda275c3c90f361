#include "engine/games/borough/game.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough::battle {
namespace {

/// The soldiers of a borough that the enemy has not been told of.
int concealed(const Rules& rules, const Side& side, int borough) {
    return (rules.setup == SetUp::Secret ? side.opening[borough] : 0) +
           (rules.reinforcements == Reinforcements::Hidden ? side.reinforced[borough] : 0);
}

const char* march_refusal(const Rules& rules, const Side& side, Move move) {
    if (rules.marches == 0 && side.marches_left == 0) return "these rules have no marches";
    if (side.marches_left == 0) return "that seat has no marches left";
    if (destination_of(move) >= rules.count) return "there is no such borough";
    if (destination_of(move) == target_of(move)) return "a march must go to another borough";
    if (soldiers_of(move) < 1 || soldiers_of(move) > kMaxMarch)
        return "a march takes 1 to 3 soldiers";
    if (soldiers_of(move) > side.army(target_of(move)))
        return "that seat has too few soldiers there";
    return nullptr;
}

}  // namespace

State BoroughBattle::start() const {
    State state;
    for (Side& side : state.sides) {
        side.scouts_left = rules_.scouts;
        side.marches_left = rules_.marches;
    }
    pass_placement(state);
    return state;
}

const char* BoroughBattle::rare_refusal(const State& state, Move move) const {
    const Verb verb = verb_of(move);
    const int target = target_of(move);
    if (state.phase == Phase::Battle) return "the battle is over";
    const bool well_formed = move >= 0 && move <= make_move(Verb::Turns, kMaxTurns) &&
                             (verb == Verb::March || move == make_move(verb, target));
    if (!well_formed) return "there is no such move";
    if (state.phase == Phase::Roll) {
        if (verb != Verb::Turns) return "the turn count is rolled next";
        const bool in_range = target >= rules_.turns_min && target <= rules_.turns_max;
        if (!in_range) return "the roll must lie from turns_min to turns_max";
        return rules_.turn_count.weight(target) > 0 ? nullptr
                                                    : "turn_odds gives that count no chance";
    }
    if (state.phase == Phase::Placement && verb != Verb::Place)
        return "the opening is not complete";
    if (state.phase == Phase::Bases && verb != Verb::Base) return "a base is picked next";
    if (verb == Verb::Turns) return "the turn count has been rolled";
    if (target >= rules_.count) return "there is no such borough";
    if (state.phase == Phase::Bases) {
        return target == state.sides[kFirst].base ? "First has taken that base" : nullptr;
    }
    const Side& side = state.sides[state.actor];
    if (verb == Verb::March) return march_refusal(rules_, side, move);
    if (verb != Verb::Scout) return "the set-up is over";
    if (side.scouts_left > 0) return nullptr;
    return rules_.scouts == 0 ? "these rules have no scouts" : "that seat has no scouts left";
}

void BoroughBattle::scout_or_march(State& state, Seat seat, Move move) const {
    Side& side = state.sides[seat];
    const int borough = target_of(move);
    if (verb_of(move) == Verb::Scout) {
        --side.scouts_left;
        Side& enemy = state.sides[rival_of(seat)];
        const int found = concealed(rules_, enemy, borough);
        const bool hidden = rules_.reinforcements == Reinforcements::Hidden;
        enemy.exposure.least[borough] = static_cast<std::int16_t>(found);
        enemy.exposure.found[borough] =
            static_cast<std::int16_t>(found - (hidden ? enemy.reinforcements : 0));
        enemy.exposure.scouted |= 1U << borough;
        return;
    }
    --side.marches_left;
    const auto soldiers = static_cast<std::int16_t>(soldiers_of(move));
    const int announced = side.army(borough) - concealed(rules_, side, borough);
    std::int16_t& least = side.exposure.least[borough];
    least = std::max(least, static_cast<std::int16_t>(soldiers - announced));
    side.marched[borough] = static_cast<std::int16_t>(side.marched[borough] - soldiers);
    std::int16_t& arrived = side.marched[destination_of(move)];
    arrived = static_cast<std::int16_t>(arrived + soldiers);
}

bool BoroughBattle::told(Seat viewer, const State& before, Move move, const State& now) const {
    const Verb verb = verb_of(move);
    if (verb == Verb::Turns) return false;
    if (viewer == before.actor || now.phase == Phase::Battle) return true;
    if (verb == Verb::Place) return rules_.setup == SetUp::Open;
    if (verb == Verb::Base) return rules_.setup == SetUp::Open || viewer == kSecond;
    if (rules_.reinforcements == Reinforcements::Simultaneous) return now.turn > before.turn;
    return verb != Verb::Reinforce || rules_.reinforcements == Reinforcements::Announced;
}

std::string BoroughBattle::finding(const State& before, Move move) const {
    if (verb_of(move) != Verb::Scout) return "";
    State state = before;
    if (state.pending != kNoMove) build(state, kFirst, state.pending);
    const Side& enemy = state.sides[rival_of(before.actor)];
    const int borough = target_of(move);
    const char* base = enemy.base == borough ? ", the base" : ", not the base";
    return counted(enemy.army(borough), "soldier") + (rules_.has_bases ? base : "");
}

int BoroughBattle::rolled_turns(const State& state, Luck luck) const {
    if (state.rolled_turns != kNoTurns) return state.rolled_turns;
    Odds counts;
    odds(state, counts);
    Rng rng = luck.stream(kChance, {static_cast<int>(Phase::Roll), 0});
    return target_of(counts.roll(rng));
}

void BoroughBattle::redraw_odds(const State& state, Odds& odds) const {
    if (state.phase != Phase::Building || state.overridden_turns != kNoTurns) return;
    add_turn_counts(state.turn + 1, odds);
}

void BoroughBattle::add_turn_counts(int least, Odds& odds) const {
    const TurnOdds& counts = rules_.turn_count;
    const int lowest = std::max(counts.lowest(), least);
    if (counts.is_even()) {
        odds.add(make_move(Verb::Turns, lowest), counts.highest() - lowest + 1);
        return;
    }
    for (int count = lowest; count <= counts.highest(); ++count) {
        if (counts.weight(count) > 0)
            odds.add(make_move(Verb::Turns, count), 1, counts.weight(count));
    }
}

void BoroughBattle::check_turns(int turns) const {
    if (rules_.is_written())
        with_context(fmt::format("in a game of {}", counted(turns, "turn")),
                     [&] { rules_.scores_for(turns); });
}

void BoroughBattle::redraw(State& state, Move roll) const {
    const int lowest = std::max(rules_.turns_min, state.turn + 1);
    if (state.rolled_turns == kNoTurns || roll < make_move(Verb::Turns, lowest) ||
        roll > make_move(Verb::Turns, rules_.turns_max) ||
        roll != make_move(Verb::Turns, target_of(roll)) ||
        rules_.turn_count.weight(target_of(roll)) == 0) {
        throw InputError(
            fmt::format("'{}' is not a roll that is still possible", words(roll).text));
    }
    state.rolled_turns = target_of(roll);
}

}  // namespace borough::battle
