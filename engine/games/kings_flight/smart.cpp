#include "engine/games/kings_flight/smart.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/games/kings_flight/route.h"

namespace borough::flight {
namespace {

// Everything is priced in tenths of a step.
constexpr int kStep = 10;
/// What a tile in the fog takes, on average.
constexpr int kFogToll = 13;
constexpr int kPowerPrice = 4;
/// Passing a fire limits where the king can stop.
constexpr int kHeat = 8;
constexpr int kNever = 2000;
constexpr int kDecisive = 10'000;
/// A slip costs the monster far less than the king, so it takes this many times the blur to weaken
/// it alike.
constexpr int kMonstersBlur = 6;
constexpr std::size_t kCandidatesShown = 12;

/// The price of a wound that leaves that many hearts. Spare ones are there to be spent.
int heart_price(int hearts) {
    return 8 + 60 / (1 + hearts * hearts);
}

/// The fuller his purse, the more freely he spends.
int coin_price(const State& state) {
    return std::clamp(10 - state.gold * 2 / 3, 2, 8);
}

/// The extra for a barred tile: paying a unit and saving up for it, or waiting for it to clear.
int barrier_toll(const Rules& rules, const State& state, Place place) {
    const Tile& tile = state.map[place];
    const int turn = rules.pace * kStep;
    const int arrival = std::max(0, steps_between(state.king, place) - 1) / rules.pace;
    const int price = rules.cost(tile.answer());
    const int lacking = std::max(0, price - state.gold - arrival * rules.income);
    int toll = price * coin_price(state);
    if (lacking > 0) toll += rules.income > 0 ? lacking * turn / rules.income : kNever;
    if (tile.lasts > 0) toll = std::min(toll, std::max(0, tile.lasts - arrival) * turn);
    return toll;
}

Routes routes_of(const Rules& rules, const State& state) {
    Tolls tolls{};
    for (const Place place : rules.places) {
        const Tile& tile = state.map[place];
        tolls[place] += tile.land == Land::Fog ? kFogToll : tile.steps() * kStep;
        // Wolves move, so they are priced as a threat and not as a wall.
        if (tile.open() || tile.disaster == Disaster::Wolves) continue;
        tolls[place] += barrier_toll(rules, state, place);
        if (tile.disaster != Disaster::Wildfire) continue;
        rules.for_neighbours(place, [&](Place near) {
            if (state.map[near].open()) tolls[near] += kHeat;
        });
    }
    return {rules, tolls};
}

struct Weighed {
    Move move = kNoMove;
    int value = 0;
};

/// Values the king's moves by the steps that they gain.
class KingsMind {
public:
    KingsMind(const KingsFlight& game, const State& state)
        : game_(game), rules_(game.rules()), state_(state), routes_(routes_of(rules_, state)) {}

    int value(Move move) const {
        const Unit unit = unit_of(verb_of(move));
        if (unit == Unit::None) return remaining() - burden(state_, routes_, move);
        State cleared = state_;
        game_.apply(cleared, move);
        MoveList marches;
        game_.list_moves(cleared, marches);
        // The rest of the way is priced with the same purse, so that like is compared with like.
        cleared.gold = state_.gold;
        const Routes routes = routes_of(rules_, cleared);
        int least = 2 * kDecisive;
        for (const Move march : marches) least = std::min(least, burden(cleared, routes, march));
        // He has one summons a turn, so with gold to spare he clears his way before he must.
        const int eagerness = state_.gold >= 2 * rules_.cost(unit) ? 1 : -1;
        return remaining() - least - rules_.cost(unit) * coin_price(state_) + eagerness;
    }

    std::string note(Move move) const {
        const Unit unit = unit_of(verb_of(move));
        std::string deed = "No step or summons gains anything now.";
        if (unit != Unit::None) {
            deed = fmt::format("Clearing the {} is worth {} gold.",
                               tile_words(state_.map[place_of(move)]), rules_.cost(unit));
        } else if (verb_of(move) == Verb::March) {
            deed = game_.wounds(state_, move) > 0 ? "The ground gained is worth a wound."
                                                  : "It gains ground without a wound.";
        }
        return fmt::format(
            "{} Values are steps gained on a way of about {}, with gold and wounds priced in.",
            deed, remaining() / kStep);
    }

private:
    int remaining() const { return routes_.cost_from(state_.king); }

    /// What is left to do after a march or a rest, and what that has cost.
    int burden(const State& from, const Routes& routes, Move move) const {
        State after = from;
        game_.apply(after, move);
        if (after.ending == Ending::Haven) return -kStep * kStep;
        if (after.ending == Ending::Slain) return kDecisive;
        int total = routes.cost_from(after.king) - (after.gold - from.gold) * coin_price(state_) +
                    (from.hearts - after.hearts) * heart_price(after.hearts);
        rules_.for_patch(after.king, kWolfPace + 1, [&](Place place) {
            if (after.map[place].disaster == Disaster::Wolves)
                total += heart_price(after.hearts) / 2;
        });
        return total;
    }

    const KingsFlight& game_;
    const Rules& rules_;
    const State& state_;
    Routes routes_;
};

/// Values the monster's moves by the steps that they cost the king, less the power spent.
class MonstersMind {
public:
    MonstersMind(const KingsFlight& game, const State& state)
        : game_(game), rules_(game.rules()), state_(state) {
        const Routes routes = routes_of(rules_, as_king_finds(state));
        remaining_ = routes.cost_from(state.king);
        way_ = routes.way_from(state.king);
        const bool overflows = state.power + rules_.power_income > rules_.most_power;
        const bool last_chance = std::ssize(way_) <= 2 * rules_.pace;
        power_price_ = overflows || last_chance ? 1 : kPowerPrice;
    }

    int value(Move move) const {
        const Disaster disaster = disaster_of(verb_of(move));
        return disaster == Disaster::None ? 0 : delay(move) - rules_.cost(disaster) * power_price_;
    }

    std::string note(Move move) const {
        const std::string deed = verb_of(move) == Verb::Wait
                                     ? "No disaster within its means is worth the power."
                                     : fmt::format("It costs the king about {:.1f} steps.",
                                                   static_cast<double>(delay(move)) / kStep);
        return fmt::format(
            "{} Values are steps added to his way of about {}, less the power spent.", deed,
            remaining_ / kStep);
    }

private:
    /// He plans by what he has uncovered, but will run into every disaster.
    State as_king_finds(State state) const {
        for (const Place place : rules_.places) {
            Tile& tile = state.map[place];
            if (!tile.seen && tile.disaster == Disaster::None &&
                !within(place, state.king, rules_.sight + rules_.pace)) {
                tile.land = Land::Fog;
            }
        }
        return state;
    }

    int delay(Move move) const {
        const Place aim = place_of(move);
        int off_way = kPlaces;
        for (const Place place : way_) off_way = std::min(off_way, steps_between(place, aim));
        if (verb_of(move) == Verb::Wolves) {
            const int wound = heart_price(state_.hearts - 1) + kStep;
            const bool has_ranger = state_.gold + rules_.income >= rules_.ranger_cost;
            const int answer =
                has_ranger ? std::min(wound, rules_.ranger_cost * coin_price(state_)) : wound;
            return std::max(0, answer + kStep - off_way * kStep - steps_between(aim, state_.king));
        }
        if (off_way > 2) return 0;
        State after = state_;
        game_.apply(after, move);
        after.gold = state_.gold;
        return routes_of(rules_, as_king_finds(after)).cost_from(after.king) - remaining_;
    }

    const KingsFlight& game_;
    const Rules& rules_;
    const State& state_;
    std::vector<Place> way_;
    int remaining_ = 0;
    int power_price_ = 0;
};

template <class Mind>
Move best_move(const KingsFlight& game, const State& state, int blur, Decision& decision) {
    const Mind mind(game, state);
    MoveList moves;
    game.list_moves(state, moves);
    std::vector<Weighed> weighed;
    for (const Move move : moves) {
        // A random place in the list settles ties.
        const int at = decision.rng.below(static_cast<int>(weighed.size()) + 1);
        weighed.insert(weighed.begin() + at,
                       {move, mind.value(move) + decision.rng.between(-blur, blur)});
    }
    std::ranges::stable_sort(weighed, std::greater{}, &Weighed::value);
    if (decision.why != nullptr) {
        decision.why->note = mind.note(weighed[0].move);
        if (blur > 0) decision.why->note += " Its judgement is blurred.";
        weighed.resize(std::min(weighed.size(), kCandidatesShown));
        for (const auto& [move, value] : weighed) {
            decision.why->candidates.push_back(
                {move, static_cast<double>(value) / kStep, KingsFlight::actor(state)});
        }
    }
    return weighed[0].move;
}

}  // namespace

ParameterTable<SmartBot::Options> SmartBot::options() {
    ParameterTable<Options> table;
    table.add(&Options::blur, {.key = "blur",
                               .label = "Blur",
                               .help = "It misjudges each move by up to this many tenths of a "
                                       "step, or six times that as the monster.",
                               .max = 100,
                               .zero_text = "none"});
    return table;
}

Move SmartBot::choose(const KingsFlight& game, const View& view, Decision& decision) const {
    return KingsFlight::actor(view.known) == kKing
               ? best_move<KingsMind>(game, view.known, options_.blur, decision)
               : best_move<MonstersMind>(game, view.known, kMonstersBlur * options_.blur, decision);
}

}  // namespace borough::flight
