#include "engine/games/kings_flight/map.h"

#include <algorithm>

#include "engine/core/random.h"
#include "engine/games/kings_flight/route.h"

namespace borough::flight {
namespace {

constexpr int kForestStretch = 15;
constexpr int kMostBranches = 2;
/// A river's place and drift are in these parts of a tile.
constexpr int kFine = 100;

enum class Layer : std::uint8_t { Mountains, Rivers, Forests, Chests };

Rng stream(Layer layer, int layout, int item) {
    return Luck(layout, item).stream(kChance, {static_cast<int>(layer), 0});
}

/// The land round the castle and the haven stays meadow.
bool is_wild(const Rules& rules, Place place) {
    return !within(place, rules.castle(), kHomeRadius) && !within(place, rules.haven(), 1);
}

Place wild_place(const Rules& rules, Rng& rng) {
    while (true) {
        const int column = rng.below(rules.columns);
        const Place place = place_at(column, rng.below(rules.rows));
        if (is_wild(rules, place)) return place;
    }
}

/// Starts at a random tile, then again and again adds a neighbour of a tile in the clump. With
/// `stretch` in 100 that is the newest tile, and the neighbour lies along the clump's grain.
FixedList<Place, kPlaces> grow_clump(const Rules& rules, int size, int stretch, Rng rng) {
    constexpr std::array<std::array<int, 2>, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    FixedList<Place, kPlaces> clump;
    clump.push_back(wild_place(rules, rng));
    const int grain = rng.below(4);
    for (int tries = 0; clump.size() < size && tries < 100 * size; ++tries) {
        // A ridge that has run into the edge goes on as a heap.
        const bool onward = rng.below(100) < stretch && tries < 4 * size;
        const int any_tile = rng.below(clump.size());
        const int any_side = rng.below(4);
        const Place from = clump[onward ? clump.size() - 1 : any_tile];
        const auto [across, down] = kSides[onward ? (grain + any_side / 3) % 4 : any_side];
        if (!rules.holds(column_of(from) + across, row_of(from) + down)) continue;
        const Place next = place_at(column_of(from) + across, row_of(from) + down);
        if (is_wild(rules, next) && std::ranges::count(clump, next) == 0) clump.push_back(next);
    }
    return clump;
}

/// One arm of a river, which advances a row at a time and steers to either side.
struct Arm {
    int across = 0;
    int drift = 0;
    Rng rng;
};

/// `source` is how far along its edge it starts, in hundredths.
void run_river(const Rules& rules, int source, Rng rng, Map& map) {
    // These banks keep it off the corners and clear of the two meadows.
    const int west = (kHomeRadius + 2) * kFine;
    const int east = (rules.columns - 2 - rules.river_width) * kFine - 1;
    const bool southward = rng.below(2) == 0;
    std::array<Arm, 1 + kMostBranches> arms;
    arms[0].across = west + (east - west) * source / 100;
    arms[0].rng = Rng(mix64(rng.next()));
    int count = 1;
    for (int step = 0; step < rules.rows; ++step) {
        const int row = southward ? step : rules.rows - 1 - step;
        for (int at = count - 1; at >= 0; --at) {
            Arm& arm = arms[at];
            const int from = arm.across / kFine;
            arm.drift = arm.drift * 2 / 3 + arm.rng.between(-150, 150) * rules.river_wander / 100;
            arm.across = std::clamp(arm.across + arm.drift, west, east);
            if (arm.across == west || arm.across == east) arm.drift = -arm.drift;
            const int to = arm.across / kFine;
            for (int column = std::min(from, to); column < std::max(from, to) + rules.river_width;
                 ++column) {
                map[place_at(column, row)].land = Land::River;
            }
            const bool splits = arm.rng.below(100) < rules.river_splits;
            const Rng branch(mix64(arm.rng.next()));
            if (splits && count < std::ssize(arms))
                arms[count++] = {arm.across, (arm.drift > 0 ? -2 : 2) * kFine, branch};
        }
    }
}

}  // namespace

void raise_mountains(const Rules& rules, int layout, Map& map) {
    for (int clump = 0; clump < rules.mountains; ++clump) {
        for (const Place place : grow_clump(rules, rules.mountain_size, rules.mountain_stretch,
                                            stream(Layer::Mountains, layout, clump))) {
            map[place].land = Land::Mountain;
        }
    }
}

void run_rivers(const Rules& rules, int layout, Map& map) {
    // A stride near the golden section keeps any number of sources apart.
    constexpr int kStride = 62;
    for (int river = 0; river < rules.rivers; ++river)
        run_river(rules, (layout + river * kStride) % 100, stream(Layer::Rivers, layout, river),
                  map);
}

void plant_forests(const Rules& rules, int layout, Map& map) {
    for (int forest = 0; forest < rules.forests; ++forest) {
        for (const Place place : grow_clump(rules, rules.forest_size, kForestStretch,
                                            stream(Layer::Forests, layout, forest))) {
            if (map[place].land == Land::Meadow) map[place].land = Land::Forest;
        }
    }
    for (int chest = 0; chest < rules.chests; ++chest) {
        Rng rng = stream(Layer::Chests, layout, chest);
        for (int tries = 0; tries < 20; ++tries) {
            Tile& tile = map[wild_place(rules, rng)];
            if (tile.land != Land::Meadow) continue;
            tile.land = Land::Chest;
            break;
        }
    }
}

void open_a_way(const Rules& rules, Map& map) {
    // Dearer than any walk round.
    constexpr int kBarred = 2 * kPlaces;
    Tolls tolls{};
    for (const Place place : rules.places)
        tolls[place] = map[place].open() ? map[place].steps() : kBarred;
    for (const Place place : Routes(rules, tolls).way_from(rules.castle())) {
        if (map[place].land == Land::River) map[place].land = Land::Bridge;
        if (map[place].land == Land::Mountain) map[place].land = Land::Pass;
    }
}

}  // namespace borough::flight
