#pragma once

#include <optional>

#include "app/ui/paint.h"
#include "engine/lab/sweep.h"

namespace borough::ui {

/// Seat 0's win rate in each cell: a line with its 95% band for one axis, a heat map for two.
/// Returns the cell that was clicked.
std::optional<std::size_t> draw_sweep(const Space& space, const std::vector<SweepCell>& cells,
                                      const Box& box);

}  // namespace borough::ui
