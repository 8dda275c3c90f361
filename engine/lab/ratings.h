#pragma once

#include <span>

#include "engine/lab/tournament.h"

namespace borough {

/// Fits Bradley-Terry ratings and their errors. All pairs must have met equally often, and the
/// placings must be in order, best first.
void rate_field(const Crosstable& table, std::span<Placing> placings);

}  // namespace borough
