#include "engine/games/kings_flight/game.h"

#include <algorithm>
#include <cassert>

#include "engine/games/kings_flight/map.h"

namespace borough::flight {
namespace {

Verb roll_due(const State& state) {
    return static_cast<Verb>(static_cast<int>(Verb::Mountains) + static_cast<int>(state.phase));
}

void clear_disaster(Tile& tile) {
    tile.disaster = Disaster::None;
    tile.lasts = 0;
}

void age(Tile& tile) {
    const bool asleep = tile.disaster == Disaster::Wolves && !tile.seen;
    if (tile.lasts == 0 || asleep) return;
    if (--tile.lasts > 0) return;
    if (tile.disaster == Disaster::Wildfire) tile.land = Land::Ashes;
    clear_disaster(tile);
}

void finish(State& state, Ending ending) {
    state.ending = ending;
    state.phase = Phase::Over;
    ++state.turn;
}

bool is_beside(const Rules& rules, const Map& map, Place place, Land one, Land other) {
    bool found = false;
    rules.for_patch(place, 1, [&](Place near) {
        found = found || map[near].land == one || map[near].land == other;
    });
    return found;
}

}  // namespace

State KingsFlight::start() const {
    State state{.king = rules_.castle(),
                .hearts = rules_.hearts,
                .gold = rules_.gold,
                .power = rules_.power};
    rules_.for_patch(state.king, kHomeRadius, [&](Place place) { state.map[place].seen = true; });
    state.map[rules_.haven()].seen = true;
    return state;
}

Seat KingsFlight::actor(const State& state) {
    if (!state.mapped()) return kChance;
    if (state.phase == Phase::Over) return kNobody;
    return state.phase == Phase::Monster ? kMonster : kKing;
}

void KingsFlight::odds(const State& state, Odds& odds) {
    odds.add(make_move(roll_due(state)), kLayouts);
}

KingsFlight::Reach KingsFlight::reach(const State& state) const {
    Reach left;
    left.fill(-1);
    left[state.king] = static_cast<std::int8_t>(rules_.pace);
    for (int steps = rules_.pace; steps > 0; --steps) {
        rules_.for_patch(state.king, rules_.pace - steps, [&](Place from) {
            if (left[from] != steps) return;
            rules_.for_neighbours(from, [&](Place to) {
                const Tile& tile = state.map[to];
                if (tile.seen && tile.open())
                    left[to] = std::max(left[to], static_cast<std::int8_t>(steps - tile.steps()));
            });
        });
    }
    return left;
}

Patch KingsFlight::outline(Disaster disaster, Place aim) const {
    Patch patch;
    rules_.for_patch(aim, 1, [&](Place place) {
        if (place == aim || disaster == Disaster::Wildfire ||
            (disaster == Disaster::Flood && steps_between(place, aim) == 1) ||
            (disaster == Disaster::Rockfall && column_of(place) == column_of(aim))) {
            patch.push_back(place);
        }
    });
    return patch;
}

Patch KingsFlight::struck(const State& state, Disaster disaster, Place aim) const {
    Patch patch;
    for (const Place place : outline(disaster, aim)) {
        const Tile& tile = state.map[place];
        const bool spared = place == state.king || place == rules_.haven() ||
                            place == rules_.castle() || tile.unit != Unit::None;
        if (tile.open() && !spared && (disaster != Disaster::Wildfire || tile.land == Land::Forest))
            patch.push_back(place);
    }
    return patch;
}

bool KingsFlight::beside_fire(const State& state, Place place) const {
    bool found = false;
    rules_.for_neighbours(place, [&](Place near) {
        found = found || state.map[near].disaster == Disaster::Wildfire;
    });
    return found;
}

int KingsFlight::wounds(const State& state, Move move) const {
    State after = state;
    apply(after, move);
    return state.hearts - after.hearts;
}

std::string KingsFlight::wounded_by(const State& state, Move move) const {
    const int lost = wounds(state, move);
    if (lost == 0) return "";
    if (!beside_fire(state, verb_of(move) == Verb::March ? place_of(move) : state.king))
        return "wolves";
    return lost > 1 ? "wolves and the wildfire beside him" : "the wildfire beside him";
}

const char* KingsFlight::king_refusal(const State& state, Verb verb, Place place) const {
    const Tile& tile = state.map[place];
    if (!tile.seen) return "that tile is still in the fog";
    if (verb == Verb::March) {
        if (place == state.king) return "the king is there already";
        if (!tile.open()) return "that tile is blocked";
        return reach(state)[place] < 0 ? "the king cannot get there in one turn" : nullptr;
    }
    if (state.phase == Phase::March) return "the king summons only one unit a turn";
    if (tile.answer() != unit_of(verb)) return "that unit has nothing to clear there";
    if (!within(place, state.king, rules_.call_range)) return "that is too far from the king";
    return state.gold < rules_.cost(unit_of(verb)) ? "the king has too little gold" : nullptr;
}

const char* KingsFlight::monster_refusal(const State& state, Disaster disaster, Place aim) const {
    const Map& map = state.map;
    if (state.power < rules_.cost(disaster)) return "the monster has too little power";
    if (!within(aim, state.king, rules_.monster_range)) return "that is too far from the king";
    if (disaster == Disaster::Flood && !is_beside(rules_, map, aim, Land::River, Land::Bridge))
        return "a flood must start at or beside a river";
    if (disaster == Disaster::Rockfall && !is_beside(rules_, map, aim, Land::Mountain, Land::Pass))
        return "a rockfall must start at or beside a mountain";
    if (disaster == Disaster::Wildfire && map[aim].land != Land::Forest)
        return "a wildfire must start in a forest";
    if (disaster == Disaster::Wolves && map[aim].seen) return "wolves must hide in the fog";
    return struck(state, disaster, aim).empty() ? "it would strike no open, unguarded tile"
                                                : nullptr;
}

const char* KingsFlight::refusal(const State& state, Move move) const {
    if (state.phase == Phase::Over) return "the game is over";
    if (!is_move(move)) return "there is no such move";
    const Verb verb = verb_of(move);
    const Place place = place_of(move);
    if (!state.mapped())
        return verb == roll_due(state) && place < kLayouts ? nullptr
                                                           : "the map is still being rolled";
    if (verb > Verb::Wait) return "the map is made already";
    const bool kings_turn = actor(state) == kKing;
    if (kings_turn != (verb <= Verb::Rest))
        return kings_turn ? "it is the king's turn" : "it is the monster's turn";
    if (!has_place(verb)) return place == 0 ? nullptr : "there is no such move";
    if (!rules_.holds(place)) return "that is off the map";
    return kings_turn ? king_refusal(state, verb, place)
                      : monster_refusal(state, disaster_of(verb), place);
}

void KingsFlight::list_moves(const State& state, MoveList& moves) const {
    if (actor(state) == kMonster) {
        for (const Disaster disaster : kDisasters) {
            if (state.power < rules_.cost(disaster)) continue;
            rules_.for_patch(state.king, rules_.monster_range, [&](Place aim) {
                if (monster_refusal(state, disaster, aim) == nullptr)
                    moves.push_back(make_move(verb_for(disaster), aim));
            });
        }
        moves.push_back(make_move(Verb::Wait));
    } else if (actor(state) == kKing) {
        const Reach left = reach(state);
        rules_.for_patch(state.king, rules_.pace, [&](Place to) {
            if (left[to] >= 0 && to != state.king) moves.push_back(make_move(Verb::March, to));
        });
        for (const Unit unit : kUnits) {
            rules_.for_patch(state.king, rules_.call_range, [&](Place place) {
                if (king_refusal(state, verb_for(unit), place) == nullptr)
                    moves.push_back(make_move(verb_for(unit), place));
            });
        }
        moves.push_back(make_move(Verb::Rest));
    }
}

void KingsFlight::grow(State& state, int layout) const {
    if (state.phase == Phase::Mountains) {
        raise_mountains(rules_, layout, state.map);
        state.phase = Phase::Rivers;
    } else if (state.phase == Phase::Rivers) {
        run_rivers(rules_, layout, state.map);
        state.phase = Phase::Forests;
    } else {
        plant_forests(rules_, layout, state.map);
        open_a_way(rules_, state.map);
        state.phase = Phase::King;
    }
}

void KingsFlight::summon(State& state, Unit unit, Place place) const {
    Tile& tile = state.map[place];
    if (tile.disaster == Disaster::Wildfire) {
        rules_.for_patch(place, 1, [&](Place near) {
            if (state.map[near].disaster != Disaster::Wildfire) return;
            clear_disaster(state.map[near]);
            state.map[near].land = Land::Ashes;
        });
    }
    if (tile.land == Land::River) tile.land = Land::Bridge;
    if (tile.land == Land::Mountain) tile.land = Land::Pass;
    clear_disaster(tile);
    tile.unit = unit;
    state.gold -= rules_.cost(unit);
    ++state.summoned[index_of(unit)];
    state.phase = Phase::March;
}

// Wolves keep to uncovered tiles, so the king can always tell what they will do.
void KingsFlight::hunt(State& state, Place pack) const {
    const std::uint8_t lasts = state.map[pack].lasts;
    clear_disaster(state.map[pack]);
    for (int step = 0; step < kWolfPace; ++step) {
        rules_.for_neighbours(pack, [&, from = pack](Place to) {
            const bool nearer = steps_between(to, state.king) < steps_between(from, state.king);
            if (pack == from && nearer && to != state.king && to != rules_.haven() &&
                state.map[to].seen && state.map[to].open()) {
                pack = to;
            }
        });
    }
    if (steps_between(pack, state.king) == 1) {
        state.hearts = std::max(0, state.hearts - 1);
    } else {
        state.map[pack].disaster = Disaster::Wolves;
        state.map[pack].lasts = lasts;
    }
}

void KingsFlight::march(State& state, Place to) const {
    state.king = to;
    if (to == rules_.haven()) {
        finish(state, Ending::Haven);
        return;
    }
    if (state.map[to].land == Land::Chest) {
        state.map[to].land = Land::Meadow;
        state.gold = std::min(kMostGold, state.gold + rules_.chest_gold);
    }
    if (beside_fire(state, to)) --state.hearts;
    FixedList<Place, kPlaces> packs;
    for (const Place place : rules_.places) {
        const Tile& tile = state.map[place];
        if (tile.disaster == Disaster::Wolves && tile.seen) packs.push_back(place);
    }
    for (const Place pack : packs) hunt(state, pack);
    for (const Place place : rules_.places) age(state.map[place]);
    // Last, so that wolves who are uncovered now give the king a turn to answer.
    rules_.for_patch(to, rules_.sight, [&](Place place) { state.map[place].seen = true; });
    state.phase = Phase::Monster;
    if (state.hearts == 0) {
        finish(state, Ending::Slain);
    } else if (state.turn + 1 >= rules_.nightfall) {
        finish(state, Ending::Nightfall);
    }
}

void KingsFlight::unleash(State& state, Disaster disaster, Place aim) const {
    for (const Place place : struck(state, disaster, aim)) {
        Tile& tile = state.map[place];
        if (disaster == Disaster::Flood && tile.land == Land::Bridge) {
            tile.land = Land::River;
            continue;
        }
        tile.disaster = disaster;
        tile.lasts =
            static_cast<std::uint8_t>(disaster == Disaster::Rockfall ? 0 : rules_.disaster_turns);
    }
    state.power -= rules_.cost(disaster);
    ++state.unleashed[index_of(disaster)];
}

void KingsFlight::apply(State& state, Move move) const {
    assert(actor(state) != kNobody);
    const Verb verb = verb_of(move);
    const Place place = place_of(move);
    if (!state.mapped()) {
        grow(state, place);
    } else if (unit_of(verb) != Unit::None) {
        summon(state, unit_of(verb), place);
    } else if (verb <= Verb::Rest) {
        march(state, verb == Verb::March ? place : state.king);
    } else {
        if (verb != Verb::Wait) unleash(state, disaster_of(verb), place);
        state.power = std::min(rules_.most_power, state.power + rules_.power_income);
        state.gold = std::min(kMostGold, state.gold + rules_.income);
        ++state.turn;
        state.phase = Phase::King;
    }
}

std::array<int, 2> KingsFlight::scores(const State& state) const {
    const int whole = steps_between(rules_.castle(), rules_.haven());
    const int covered = std::max(0, whole - steps_between(state.king, rules_.haven()));
    const int day = 100 * state.turn / rules_.nightfall;
    if (state.ending == Ending::None) return {100 * covered / whole, day};
    return {100 * covered / whole, state.ending == Ending::Haven ? std::min(day, 99) : 100};
}

Outcome KingsFlight::outcome(const State& state) const {
    const auto [king, monster] = scores(state);
    return {state.ending == Ending::Haven ? kKing : kMonster, {king, monster}};
}

Standing KingsFlight::standing(const View& view) const {
    const auto [king, monster] = scores(view.known);
    return {{static_cast<double>(king), static_cast<double>(monster)}};
}

View KingsFlight::view(const State& state, Seat viewer) const {
    View view{state, viewer == kKing && state.phase != Phase::Over};
    if (!view.fogged) return view;
    for (const Place place : rules_.places) {
        if (!state.map[place].seen) view.known.map[place] = {.land = Land::Fog};
    }
    view.known.power = 0;
    view.known.unleashed = {};
    return view;
}

State KingsFlight::sample(const View& view, Rng& rng) const {
    if (!view.fogged) return view.known;
    State guess = start();
    while (guess.phase < std::min(view.known.phase, Phase::King)) grow(guess, rng.below(kLayouts));
    State state = view.known;
    for (const Place place : rules_.places) {
        if (!state.map[place].seen) state.map[place] = guess.map[place];
    }
    state.power = state.turn == 0 ? rules_.power : rng.between(0, rules_.most_power);
    return state;
}

bool KingsFlight::told(Seat viewer, const State& before, Move move, const State& now) const {
    if (viewer != kKing || actor(before) == kKing || now.phase == Phase::Over) return true;
    const Disaster disaster = disaster_of(verb_of(move));
    if (disaster == Disaster::None) return false;
    return std::ranges::any_of(struck(before, disaster, place_of(move)),
                               [&](Place place) { return before.map[place].seen; });
}

}  // namespace borough::flight
