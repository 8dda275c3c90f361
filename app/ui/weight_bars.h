#pragma once

#include <optional>
#include <string>

#include "engine/core/parameters.h"

namespace borough::ui {

/// A bar to drag for each weight, across the window. They stand for the numbers from `first` up.
/// Returns the weights while they change, of which at least one is above 0.
std::optional<Integers> weight_bars(const std::string& label, Integers weights, int first);

}  // namespace borough::ui
