#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "engine/core/move.h"
#include "engine/core/parameters.h"

namespace borough::flight {

inline constexpr Seat kKing = 0;
inline constexpr Seat kMonster = 1;

/// A column for each letter.
inline constexpr int kMostColumns = 26;
inline constexpr int kMostRows = 18;
inline constexpr int kPlaces = kMostColumns * kMostRows;

/// Where a tile is. Places are numbered alike on every size of map, so moves keep their meaning.
using Place = int;
inline constexpr Place kNowhere = -1;

constexpr Place place_at(int column, int row) {
    return row * kMostColumns + column;
}
constexpr int column_of(Place place) {
    return place % kMostColumns;
}
constexpr int row_of(Place place) {
    return place / kMostColumns;
}
inline int steps_between(Place from, Place to) {
    return std::abs(column_of(from) - column_of(to)) + std::abs(row_of(from) - row_of(to));
}
/// Whether one lies in the round patch of that radius about the other.
constexpr bool within(Place from, Place to, int radius) {
    const int across = column_of(from) - column_of(to);
    const int down = row_of(from) - row_of(to);
    return across * across + down * down <= radius * radius + 1;
}
/// "c4"
std::string place_name(Place place);

/// Fog occurs in the king's view alone.
enum class Land : std::uint8_t { Meadow, Forest, Mountain, River, Bridge, Pass, Ashes, Chest, Fog };
enum class Disaster : std::uint8_t { None, Flood, Rockfall, Wildfire, Wolves };
enum class Unit : std::uint8_t { None, Builder, Miner, Ranger };

inline constexpr std::array kDisasters{Disaster::Flood, Disaster::Rockfall, Disaster::Wildfire,
                                       Disaster::Wolves};
inline constexpr std::array kUnits{Unit::Builder, Unit::Miner, Unit::Ranger};

const char* name_of(Land land);
const char* name_of(Disaster disaster);
const char* name_of(Unit unit);

struct Tile {
    Land land = Land::Meadow;
    Disaster disaster = Disaster::None;
    /// How many more of the king's turns the disaster lasts. 0 is for ever.
    std::uint8_t lasts = 0;
    Unit unit = Unit::None;
    /// The king has uncovered it.
    bool seen = false;

    bool operator==(const Tile&) const = default;

    /// The unit that opens this tile, or None if nothing bars it.
    Unit answer() const {
        if (disaster == Disaster::Flood || land == Land::River) return Unit::Builder;
        if (disaster == Disaster::Rockfall || land == Land::Mountain) return Unit::Miner;
        return disaster == Disaster::None ? Unit::None : Unit::Ranger;
    }
    bool open() const { return answer() == Unit::None; }
    /// What it takes to enter.
    int steps() const { return land == Land::Forest ? 2 : 1; }
};
using Map = std::array<Tile, kPlaces>;

/// The first three are the rolls that make the map. In March the king has had his one summons.
enum class Phase : std::uint8_t { Mountains, Rivers, Forests, King, March, Monster, Over };
inline const Names kPhaseNames{"mountains", "rivers",  "forests", "king",
                               "march",     "monster", "over"};

enum class Ending : std::uint8_t { None, Haven, Nightfall, Slain };
/// From `Haven` on.
inline const Names kEndingNames{"haven", "nightfall", "slain"};

struct State {
    Map map{};
    Phase phase = Phase::Mountains;
    Ending ending = Ending::None;
    Place king = 0;
    int turn = 0;
    int hearts = 0;
    int gold = 0;
    int power = 0;
    /// How many of each, in the order of kUnits and kDisasters.
    std::array<int, kUnits.size()> summoned{};
    std::array<int, kDisasters.size()> unleashed{};

    bool mapped() const { return phase >= Phase::King; }
};

/// What one viewer knows. If it is `fogged`, the tiles that the king has not uncovered are Fog, and
/// the monster's power and tally are 0.
struct View {
    State known;
    bool fogged = false;
};

enum class Verb : std::uint8_t {
    March,
    Builder,
    Miner,
    Ranger,
    Rest,
    Flood,
    Rockfall,
    Wildfire,
    Wolves,
    Wait,
    Mountains,
    Rivers,
    Forests
};
inline constexpr int kVerbs = 13;
/// The outcomes of each of the map's rolls.
inline constexpr int kLayouts = 200;

/// A roll has its layout in place of a tile.
constexpr Move make_move(Verb verb, Place place = 0) {
    return static_cast<int>(verb) * kPlaces + place;
}
constexpr bool is_move(Move move) {
    return move >= 0 && move < kVerbs * kPlaces;
}
constexpr Verb verb_of(Move move) {
    return static_cast<Verb>(move / kPlaces);
}
constexpr Place place_of(Move move) {
    return move % kPlaces;
}
constexpr bool has_place(Verb verb) {
    return verb != Verb::Rest && verb < Verb::Wait;
}

constexpr int index_of(Unit unit) {
    return static_cast<int>(unit) - 1;
}
constexpr int index_of(Disaster disaster) {
    return static_cast<int>(disaster) - 1;
}
constexpr Verb verb_for(Unit unit) {
    return static_cast<Verb>(static_cast<int>(Verb::Builder) + index_of(unit));
}
constexpr Verb verb_for(Disaster disaster) {
    return static_cast<Verb>(static_cast<int>(Verb::Flood) + index_of(disaster));
}
constexpr Unit unit_of(Verb verb) {
    if (verb < Verb::Builder || verb > Verb::Ranger) return Unit::None;
    return kUnits[static_cast<int>(verb) - static_cast<int>(Verb::Builder)];
}
constexpr Disaster disaster_of(Verb verb) {
    if (verb < Verb::Flood || verb > Verb::Wolves) return Disaster::None;
    return kDisasters[static_cast<int>(verb) - static_cast<int>(Verb::Flood)];
}

}  // namespace borough::flight
