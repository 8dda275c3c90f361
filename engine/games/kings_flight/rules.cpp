#include "engine/games/kings_flight/rules.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough::flight {
namespace {

ParameterTable<Parameters> make_table() {
    using P = Parameters;
    ParameterTable<P> table;
    table.add(&P::nightfall, "nightfall", "Nightfall", 1, kMostTurns,
              "The king loses unless he reaches the haven in this many turns.");
    table.add(&P::hearts, "hearts", "Hearts", 1, kMostHearts, "Wounds that kill the king.");
    table.add(&P::pace, "pace", "Pace", 2, 5,
              "Steps that the king may take in a turn. A forest takes two.");
    table.add(&P::sight, "sight", "Sight", 2, 8, "How far round him the king lifts the fog.");
    table.add(&P::gold, "gold", "Gold", 0, 50, "What the king sets out with.");
    table.add(&P::income, "income", "Gold a turn", 0, 10, "What the king gains after each turn.");
    table.add(&P::chest_gold, "chest_gold", "Gold in a chest", 0, 20,
              "What the king gains by stopping on a chest.");
    table.add(&P::call_range, "call_range", "Summons range", 1, 6,
              "How far from the king a unit can be summoned.");
    table.add(&P::builder_cost, "builder_cost", "Builder", 0, 20,
              "Gold for a builder, who bridges a river or drains a flood.");
    table.add(&P::miner_cost, "miner_cost", "Miner", 0, 20,
              "Gold for a miner, who digs through a mountain or a rockfall.");
    table.add(&P::ranger_cost, "ranger_cost", "Ranger", 0, 20,
              "Gold for a ranger, who beats out wildfire or drives off wolves.");
    table.add(&P::power, "power", "Power", 0, 30, "What the monster starts with.");
    table.add(&P::power_income, "power_income", "Power a turn", 0, 10,
              "What the monster gains after each turn.");
    table.add(&P::most_power, "most_power", "Most power", 1, 30,
              "The monster can save no more than this.");
    table.add(&P::monster_range, "monster_range", "Disaster range", 1, 8,
              "How far from the king a disaster can be summoned.");
    table.add(&P::flood_cost, "flood_cost", "Flood", 1, 30,
              "Power for a flood, which covers a cross of tiles by water and breaks bridges.");
    table.add(&P::rockfall_cost, "rockfall_cost", "Rockfall", 1, 30,
              "Power for a rockfall, a lasting wall of three tiles by a mountain.");
    table.add(
        &P::wildfire_cost, "wildfire_cost", "Wildfire", 1, 30,
        "Power for a wildfire, which takes a patch of forest and wounds a king who stops beside "
        "it.");
    table.add(&P::wolves_cost, "wolves_cost", "Wolves", 1, 30,
              "Power for wolves, who hide in the fog and hunt the king once he uncovers them.");
    table.add(&P::disaster_turns, "disaster_turns", "Disaster turns", 1, 9,
              "How long a flood stands, a fire burns and wolves hunt.");
    table.add(&P::columns, "columns", "Columns", 12, kMostColumns, "The width of the map.");
    table.add(&P::rows, "rows", "Rows", 7, kMostRows, "The height of the map.");
    table.add(&P::mountains, "mountains", "Mountains", 0, 16, "How many clumps of mountains grow.");
    table.add(&P::mountain_size, "mountain_size", "Mountain size", 1, 30,
              "Tiles in each clump of mountains.");
    table.add(&P::mountain_stretch, "mountain_stretch", "Mountain stretch", 0, 100,
              "How drawn out a clump is: 0 is a heap, and 100 a ridge.");
    table.add(&P::rivers, "rivers", "Rivers", 0, 6,
              "How many rivers start on the north or south edge.");
    table.add(&P::river_splits, "river_splits", "River splits", 0, 50,
              "The chance in 100 that a river splits at each row.");
    table.add(&P::river_width, "river_width", "River width", 1, 3, "Tiles across each river.");
    table.add(&P::river_wander, "river_wander", "River wander", 0, 100,
              "How hard a river steers: 0 runs straight.");
    table.add(&P::forests, "forests", "Forests", 0, 16, "How many forests grow.");
    table.add(&P::forest_size, "forest_size", "Forest size", 1, 30, "Tiles in each forest.");
    table.add(&P::chests, "chests", "Chests", 0, 12, "How many chests of gold lie on the map.");
    return table;
}

void check(const Rules& rules) {
    const int tiles = rules.columns * rules.rows;
    if (2 * rules.mountains * rules.mountain_size > tiles) {
        throw InputError(fmt::format(
            "{} of {} would cover over half of the map's {} tiles, and leave the king no way "
            "through",
            counted(rules.mountains, "mountain"), counted(rules.mountain_size, "tile"), tiles));
    }
    if (2 * rules.rivers * rules.river_width > rules.columns) {
        throw InputError(
            fmt::format("{} of width {} would drown over half of the map's {} columns, and leave "
                        "the king no way through",
                        counted(rules.rivers, "river"), rules.river_width, rules.columns));
    }
    const int steps = steps_between(rules.castle(), rules.haven());
    if (rules.nightfall * rules.pace < steps) {
        throw InputError(
            fmt::format("the haven is {} steps away, but at a pace of {} the king can take only {} "
                        "before nightfall",
                        steps, rules.pace, rules.nightfall * rules.pace));
    }
    const int cheapest =
        std::min({rules.flood_cost, rules.rockfall_cost, rules.wildfire_cost, rules.wolves_cost});
    if (rules.most_power < cheapest) {
        throw InputError(
            fmt::format("the monster can save only {} power, but the cheapest disaster costs {}",
                        rules.most_power, cheapest));
    }
    if (rules.power > rules.most_power) {
        throw InputError(fmt::format("the monster starts with {} power, but can hold only {}",
                                     rules.power, rules.most_power));
    }
}

}  // namespace

const ParameterTable<Parameters>& parameter_table() {
    static const ParameterTable<Parameters> table = make_table();
    return table;
}

Rules::Rules(const Settings& settings) : Parameters(parameter_table().read(settings)) {
    check(*this);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) places.push_back(place_at(column, row));
    }
}

}  // namespace borough::flight
