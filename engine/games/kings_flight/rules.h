#pragma once

#include <algorithm>
#include <vector>

#include "engine/core/parameters.h"
#include "engine/games/kings_flight/state.h"

namespace borough::flight {

inline constexpr int kMostTurns = 99;
inline constexpr int kMostHearts = 9;
inline constexpr int kMostGold = 99;
/// The radius of the meadow round the castle, which is all that the king sees at first.
inline constexpr int kHomeRadius = 2;

struct Parameters {
    int nightfall = 20;
    int hearts = 3;
    int pace = 2;
    int sight = 3;
    int gold = 7;
    int income = 1;
    int chest_gold = 4;
    int call_range = 3;
    int builder_cost = 3;
    int miner_cost = 3;
    int ranger_cost = 4;

    int power = 4;
    int power_income = 2;
    int most_power = 10;
    int monster_range = 5;
    int flood_cost = 6;
    int rockfall_cost = 5;
    int wildfire_cost = 5;
    int wolves_cost = 6;
    int disaster_turns = 4;

    int columns = 26;
    int rows = 11;
    int mountains = 8;
    int mountain_size = 6;
    int mountain_stretch = 50;
    int rivers = 2;
    int river_splits = 5;
    int river_width = 1;
    int river_wander = 50;
    int forests = 11;
    int forest_size = 6;
    int chests = 5;
};

const ParameterTable<Parameters>& parameter_table();

/// Parameters that are known to make a game, and the shape of their map.
struct Rules : Parameters {
    /// Throws an InputError with the reason if they make none.
    explicit Rules(const Settings& settings);

    Place castle() const { return place_at(1, rows / 2); }
    Place haven() const { return place_at(columns - 2, rows / 2); }
    int cost(Unit unit) const {
        return std::array{builder_cost, miner_cost, ranger_cost}[index_of(unit)];
    }
    int cost(Disaster disaster) const {
        return std::array{flood_cost, rockfall_cost, wildfire_cost,
                          wolves_cost}[index_of(disaster)];
    }

    bool holds(int column, int row) const {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }
    bool holds(Place place) const { return place >= 0 && holds(column_of(place), row_of(place)); }

    /// Visits the tiles that share a side with this one.
    template <class Visit>
    void for_neighbours(Place place, Visit visit) const {
        if (column_of(place) + 1 < columns) visit(place + 1);
        if (row_of(place) > 0) visit(place - kMostColumns);
        if (row_of(place) + 1 < rows) visit(place + kMostColumns);
        if (column_of(place) > 0) visit(place - 1);
    }

    /// Visits the tiles `within` that radius, in order. A radius of 1 is a square of nine.
    template <class Visit>
    void for_patch(Place centre, int radius, Visit visit) const {
        const int last_row = std::min(rows - 1, row_of(centre) + radius);
        const int last_column = std::min(columns - 1, column_of(centre) + radius);
        for (int row = std::max(0, row_of(centre) - radius); row <= last_row; ++row) {
            for (int column = std::max(0, column_of(centre) - radius); column <= last_column;
                 ++column) {
                if (within(centre, place_at(column, row), radius)) visit(place_at(column, row));
            }
        }
    }

    /// Every tile, row by row.
    std::vector<Place> places;
};

}  // namespace borough::flight
