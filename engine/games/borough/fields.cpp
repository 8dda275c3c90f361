// The named fields of a position, and the checks on editing them.

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/borough/game.h"

namespace borough::battle {
namespace {

using Table = FieldTable<State, View>;
constexpr int kMostEdited = 999;
constexpr int kMostPoints = 100'000'000;

/// The largest army that a written rule is checked for.
constexpr int kMostChecked = 500;

int least_points(const Rules& rules) {
    return rules.is_written() ? -kMostPoints : 0;
}

/// Throws an InputError if the edited armies could come to have no score.
void check_reach(const Rules& rules, const State& state) {
    if (!rules.is_written()) return;
    const int turns_left =
        std::max(0, std::max(state.turns(), rules.turn_count.highest()) - state.turn);
    Reach reach{};
    for (const Seat seat : {kFirst, kSecond}) {
        const Side& side = state.sides[seat];
        const int gathered =
            turns_left + kMaxMarch * side.marches_left + rules.opening_size[seat] - side.placed;
        for (int borough = 0; borough < rules.count; ++borough)
            reach[seat] = std::max(reach[seat], side.army(borough) + gathered);
    }
    if (rules.scores->covers(reach)) return;
    if (std::ranges::max(reach) > kMostChecked)
        throw InputError(
            fmt::format("under written scoring no army may come to pass {}", kMostChecked));
    with_context("with that many soldiers", [&] { rules.scores->widened(reach); });
}

bool knows_army(const View& view, Seat seat, int borough) {
    return seat == view.seat || view.least_hidden(borough) == view.most_hidden(borough);
}

/// A field that needs the whole board.
template <class Read>
Table::Read from_battle(const Rules& rules, Read read) {
    return [&rules, read](const View& view) -> Reading {
        if (view.hidden_soldiers() > 0 || view.base_hidden) return kSecret;
        return read(view, fight(rules, view.side(kFirst), view.side(kSecond)));
    };
}

void add_progress(Table& table) {
    Names phases;
    for (int phase = 0; phase <= static_cast<int>(Phase::Battle); ++phase) {
        phases.push_back(BoroughBattle::phase_name(phase));
    }
    table.add({{"phase"}, "The step of the game.", 0, static_cast<int>(Phase::Battle), phases},
              [](const View& view) { return static_cast<int>(view.phase); });
    table.add({{"to_move"}, "The seat that decides next.", 0, 1, {"first", "second"}},
              [](const View& view) { return view.actor >= 0 ? Reading(view.actor) : kUnset; });
    table.add({{"turn"}, "Whole turns played.", 0, kMaxTurns},
              [](const View& view) { return view.turn; });
    table.add({{"turns"}, "The hidden turn count, or its override.", 0, kMaxTurns, {}, true},
              [](const View& view) -> Reading {
                  if (view.turns_hidden) return kSecret;
                  return view.turns == kNoTurns ? Reading(kUnset) : view.turns;
              });
}

void add_result(Table& table, const Rules& rules) {
    const Names seats{"none", "first", "second"};
    table.add({{"leader"}, "Who would win a battle held now.", kNobody, 1, seats},
              from_battle(rules, [](const View& view, const Battle& battle) {
                  return view.phase >= Phase::Building ? Reading(battle.winner) : kUnset;
              }));
    table.add({{"margin"}, "First's points less second's.", -kMostPoints, kMostPoints},
              from_battle(rules, [](const View& view, const Battle& battle) {
                  const int margin = battle.points[kFirst] - battle.points[kSecond];
                  return view.phase >= Phase::Building ? Reading(margin) : kUnset;
              }));
    const auto at_the_end = [&rules](auto read) -> Table::Read {
        return [&rules, read](const View& view) -> Reading {
            if (view.phase != Phase::Battle) return kUnset;
            return read(fight(rules, view.side(kFirst), view.side(kSecond)));
        };
    };
    table.add({{"winner"}, "Who won the battle.", kNobody, 1, seats},
              at_the_end([](const Battle& battle) { return battle.winner; }));
    table.add({{"decided_by"}, "What settled the battle.", 0, 2, kDecidedByNames},
              at_the_end([](const Battle& battle) { return static_cast<int>(battle.decided_by); }));
}

Table::Write soldiers_writer(const Rules& rules, Seat seat, Army Side::* part, int borough) {
    return [&rules, seat, part, borough](State& state, int soldiers) {
        Side& side = state.sides[seat];
        (side.*part)[borough] = static_cast<std::int16_t>(soldiers);
        const bool leaving = seat == kFirst && verb_of(state.pending) == Verb::March &&
                             target_of(state.pending) == borough;
        if (side.army(borough) < (leaving ? soldiers_of(state.pending) : 0)) {
            throw InputError(fmt::format("that leaves fewer soldiers in {} than have marched out",
                                         rules.boroughs[borough]));
        }
        check_reach(rules, state);
    };
}

void add_boroughs(Table& table, const Rules& rules, Seat seat, const std::string& name) {
    const auto for_each_borough = [&](const char* part, const char* help, int min, int max,
                                      auto read, Army Side::* edited = nullptr) {
        for (int borough = 0; borough < rules.count; ++borough) {
            Field field{{name, part, rules.keys[borough]}, help, min, max, {}, edited != nullptr};
            if (rules.short_keys[borough] != rules.keys[borough])
                field.alias = rules.short_keys[borough];
            table.add(
                std::move(field),
                [read, borough](const View& view) -> Reading { return read(view, borough); },
                edited != nullptr ? soldiers_writer(rules, seat, edited, borough) : nullptr);
        }
    };
    for_each_borough("army", "All of the seat's soldiers there.", 0, 3 * kMostEdited,
                     [seat](const View& view, int borough) -> Reading {
                         if (!knows_army(view, seat, borough)) return kSecret;
                         const int found = seat == view.seat ? 0 : view.least_hidden(borough);
                         return view.side(seat).army(borough) + found;
                     });
    for_each_borough(
        "opening", "Soldiers placed there before the first turn.", 0, kMostEdited,
        [seat](const View& view, int borough) -> Reading {
            if (seat == view.seat || view.hidden_opening() == 0) {
                return view.side(seat).opening[borough];
            }
            const bool scouted = !view.reinforcements_hidden && knows_army(view, seat, borough);
            return scouted ? Reading(view.least_hidden(borough)) : kSecret;
        },
        &Side::opening);
    for_each_borough(
        "reinforced", "Soldiers added there since.", 0, kMostEdited,
        [seat](const View& view, int borough) -> Reading {
            if (seat != view.seat && view.hidden_reinforcements() > 0) return kSecret;
            return view.side(seat).reinforced[borough];
        },
        &Side::reinforced);
    if (rules.marches > 0) {
        for_each_borough(
            "marched", "Soldiers marched in, less those marched out.", -kMostEdited, kMostEdited,
            [seat](const View& view, int borough) { return view.side(seat).marched[borough]; });
    }
    if (rules.scouts > 0) {
        for_each_borough("scouted", "1 if the other seat has scouted there.", 0, 1,
                         [seat](const View& view, int borough) {
                             return view.side(seat).exposure.was_scouted(borough) ? 1 : 0;
                         });
    }
    if (rules.scouts + rules.marches > 0) {
        for_each_borough("exposed",
                         "The fewest concealed soldiers there, as scouts and marches have shown.",
                         0, 2 * kMostEdited, [seat](const View& view, int borough) {
                             return view.side(seat).exposure.least[borough];
                         });
    }
    for_each_borough("points", "What the seat would score there now.", least_points(rules),
                     kMostPoints, [&rules, seat](const View& view, int borough) -> Reading {
                         if (view.hidden_soldiers() > 0 || view.base_hidden) return kSecret;
                         return points_in(rules, borough, view.side(kFirst),
                                          view.side(kSecond))[seat];
                     });
}

void add_base(Table& table, const Rules& rules, Seat seat, const std::string& name) {
    Field field{{name, "base"}, "The seat's base borough.", 0, rules.count - 1, rules.keys, true};
    if (rules.short_keys != rules.keys) field.label_aliases = rules.short_keys;
    table.add(
        std::move(field),
        [seat](const View& view) -> Reading {
            if (seat != view.seat && view.base_hidden) return kSecret;
            const int base = view.side(seat).base;
            return base == kNoBorough ? Reading(kUnset) : base;
        },
        [&rules, seat](State& state, int base) {
            if (state.sides[seat].base == kNoBorough) {
                throw InputError(fmt::format("{} has not picked a base yet", seat_title(seat)));
            }
            if (state.sides[rival_of(seat)].base == base) {
                throw InputError(fmt::format("{} has taken {} as its base",
                                             seat_title(rival_of(seat)), rules.boroughs[base]));
            }
            state.sides[seat].base = base;
        });
}

void add_side(Table& table, const Rules& rules, Seat seat) {
    const std::string name = lower_case(seat_title(seat));
    table.add({{name, "score"},
               "The seat's points in a battle held now.",
               least_points(rules),
               kMostPoints},
              from_battle(rules, [seat](const View&, const Battle& battle) {
                  return battle.points[seat];
              }));
    table.add({{name, "boroughs"}, "Boroughs that the seat holds.", 0, rules.count},
              from_battle(rules, [seat](const View&, const Battle& battle) {
                  return battle.boroughs[seat];
              }));
    if (rules.has_bases) add_base(table, rules, seat, name);
    table.add({{name, "placed"}, "Opening soldiers placed so far.", 0, rules.opening_size[seat]},
              [seat](const View& view) { return view.side(seat).placed; });
    table.add({{name, "reinforcements"},
               "Soldiers added since, seen or not.",
               0,
               kMaxBoroughs * kMostEdited},
              [seat](const View& view) { return view.side(seat).reinforcements; });
    if (rules.scouts > 0) {
        table.add({{name, "scouts"}, "Scouts left.", 0, rules.scouts},
                  [seat](const View& view) { return view.side(seat).scouts_left; });
    }
    if (rules.marches > 0) {
        table.add({{name, "marches"}, "Marches left.", 0, rules.marches},
                  [seat](const View& view) { return view.side(seat).marches_left; });
    }
    add_boroughs(table, rules, seat, name);
}

}  // namespace

FieldTable<State, View> BoroughBattle::fields() const {
    Table table;
    add_progress(table);
    add_result(table, rules_);
    for (const Seat seat : {kFirst, kSecond}) add_side(table, rules_, seat);
    return table;
}

}  // namespace borough::battle
