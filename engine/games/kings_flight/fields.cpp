// The named numbers of a position.

#include "engine/core/error.h"
#include "engine/games/kings_flight/game.h"

namespace borough::flight {
namespace {

using Table = FieldTable<State, View>;

template <class Enum>
Names labels_up_to(Enum last) {
    Names labels;
    for (int value = 0; value <= static_cast<int>(last); ++value)
        labels.emplace_back(name_of(static_cast<Enum>(value)));
    return labels;
}

void add_progress(const Rules& rules, Table& table) {
    table.add(labelled({"phase"}, "What comes next.", kPhaseNames),
              [](const View& view) { return static_cast<int>(view.known.phase); });
    table.add({{"turn"}, "Whole turns played.", 0, rules.nightfall},
              [](const View& view) { return view.known.turn; });
    table.add(labelled({"winner"}, "Who won.", {"king", "monster"}),
              [](const View& view) -> Reading {
                  if (view.known.ending == Ending::None) return kUnset;
                  return view.known.ending == Ending::Haven ? kKing : kMonster;
              });
    table.add(labelled({"ending"}, "How the game ended.", kEndingNames),
              [](const View& view) -> Reading {
                  if (view.known.ending == Ending::None) return kUnset;
                  return static_cast<int>(view.known.ending) - 1;
              });
}

void add_landmarks(const Rules& rules, Table& table) {
    for (const auto& [name, place] :
         {std::pair{"castle", rules.castle()}, std::pair{"haven", rules.haven()}}) {
        table.add({{name, "column"}, "Its column, where a is 1.", 1, rules.columns},
                  [column = column_of(place)](const View&) { return column + 1; });
        table.add({{name, "row"}, "Its row.", 1, rules.rows},
                  [row = row_of(place)](const View&) { return row + 1; });
    }
}

void add_king(const Rules& rules, Table& table) {
    table.add({{"king", "column"}, "The king's column, where a is 1.", 1, rules.columns},
              [](const View& view) { return column_of(view.known.king) + 1; });
    table.add({{"king", "row"}, "The king's row.", 1, rules.rows},
              [](const View& view) { return row_of(view.known.king) + 1; });
    table.add({{"king", "distance"},
               "Steps to the haven, were nothing in the way.",
               0,
               rules.columns + rules.rows},
              [haven = rules.haven()](const View& view) {
                  return steps_between(view.known.king, haven);
              });
    table.add(
        {{"king", "hearts"}, "Wounds that the king can still take.", 0, kMostHearts},
        [](const View& view) { return view.known.hearts; },
        [](State& state, int hearts) {
            if (hearts == 0) throw InputError("only a wound can take the king's last heart");
            state.hearts = hearts;
        });
    table.add(
        {{"king", "gold"}, "What the king has to spend on units.", 0, kMostGold},
        [](const View& view) { return view.known.gold; },
        [](State& state, int gold) { state.gold = gold; });
    for (const Unit unit : kUnits) {
        table.add(
            {{"king", "units", name_of(unit)}, "How many he has summoned.", 0, rules.nightfall},
            [unit](const View& view) { return view.known.summoned[index_of(unit)]; });
    }
}

void add_monster(const Rules& rules, Table& table) {
    table.add(
        {.path = {"monster", "power"},
         .help = "What the monster has to spend on disasters.",
         .max = rules.most_power,
         .guessed = true},
        [](const View& view) { return view.fogged ? Reading(kSecret) : view.known.power; },
        [](State& state, int power) { state.power = power; });
    for (const Disaster disaster : kDisasters) {
        table.add({{"monster", "disasters", name_of(disaster)},
                   "How many it has summoned.",
                   0,
                   rules.nightfall},
                  [disaster](const View& view) {
                      return view.fogged ? Reading(kSecret)
                                         : view.known.unleashed[index_of(disaster)];
                  });
    }
}

template <class Part>
Table::Read tile_reader(Place place, Part Tile::* part) {
    return [place, part](const View& view) {
        const Tile& tile = view.known.map[place];
        return tile.land == Land::Fog ? Reading(kSecret) : static_cast<int>(tile.*part);
    };
}

void add_tiles(const Rules& rules, Table& table) {
    const Names lands = labels_up_to(Land::Chest);
    const Names disasters = labels_up_to(Disaster::Wolves);
    for (const Place place : rules.places) {
        const bool fixed = place == rules.castle() || place == rules.haven();
        table.add(
            labelled({"land", place_name(place)}, "The terrain of this tile.", lands),
            tile_reader(place, &Tile::land), [place, fixed](State& state, int land) {
                if (!state.mapped()) throw InputError("the map is still being rolled");
                if (fixed || place == state.king)
                    throw InputError("the land under the king, castle or haven cannot change");
                state.map[place] = {.land = static_cast<Land>(land), .seen = state.map[place].seen};
            });
    }
    for (const Place place : rules.places) {
        table.add(
            labelled({"disaster", place_name(place)}, "The disaster on this tile.", disasters),
            tile_reader(place, &Tile::disaster));
    }
    for (const Place place : rules.places) {
        table.add({{"lasts", place_name(place)},
                   "The turns that its disaster has left. 0 is for ever.",
                   0,
                   rules.disaster_turns},
                  tile_reader(place, &Tile::lasts));
    }
    const Names units = labels_up_to(Unit::Ranger);
    for (const Place place : rules.places) {
        table.add(labelled({"unit", place_name(place)}, "The unit posted on this tile.", units),
                  tile_reader(place, &Tile::unit));
    }
    for (const Place place : rules.places) {
        table.add({{"seen", place_name(place)}, "1 if the king has uncovered this tile.", 0, 1},
                  [place](const View& view) { return view.known.map[place].seen ? 1 : 0; });
    }
}

}  // namespace

Table KingsFlight::fields() const {
    Table table;
    add_progress(rules_, table);
    add_king(rules_, table);
    add_monster(rules_, table);
    add_landmarks(rules_, table);
    add_tiles(rules_, table);
    return table;
}

}  // namespace borough::flight
