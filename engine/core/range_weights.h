#pragma once

#include <span>

#include "engine/core/parameters.h"

// Lists that have a weight for each whole number between two other parameters. An empty one gives
// them all the same.

namespace borough {

/// The first and the last of those numbers.
std::pair<int, int> weighed_range(std::span<const Parameter> parameters, const Parameter& list,
                                  const Settings& settings);
/// The list, with a weight for each number even if it is empty.
Integers filled_weights(std::span<const Parameter> parameters, const Parameter& list,
                        const Settings& settings);
/// Stretches each such list that `after` has left alone to its new range, keeping its shape.
void refit_weights(std::span<const Parameter> parameters, const Settings& before, Settings& after);

/// Weights from 1 at the ends to about 20 in the middle.
Integers bell_shape(int count);

}  // namespace borough
