#pragma once

#include "engine/games/kings_flight/rules.h"

// The map grows in three layers, each from a layout that chance rolls. Every clump and river has a
// stream of its own, so that one more of them leaves the others as they were.

namespace borough::flight {

void raise_mountains(const Rules& rules, int layout, Map& map);
void run_rivers(const Rules& rules, int layout, Map& map);
/// Also hides the chests.
void plant_forests(const Rules& rules, int layout, Map& map);
/// Adds the fewest bridges and passes that let the king walk from the castle to the haven.
void open_a_way(const Rules& rules, Map& map);

}  // namespace borough::flight
