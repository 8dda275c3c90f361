#pragma once

#include <array>
#include <vector>

#include "engine/games/kings_flight/rules.h"

namespace borough::flight {

/// A number for each tile.
using Tolls = std::array<int, kPlaces>;

/// The cheapest ways to the haven, given the toll for entering each tile.
class Routes {
public:
    Routes(const Rules& rules, const Tolls& tolls);

    int cost_from(Place place) const { return costs_[place]; }
    /// The tiles after that one, up to the haven.
    std::vector<Place> way_from(Place place) const;

private:
    Tolls costs_;
    std::array<Place, kPlaces> next_;
};

}  // namespace borough::flight
