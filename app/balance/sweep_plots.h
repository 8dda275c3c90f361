#pragma once

#include <optional>

#include "app/ui/paint.h"
#include "engine/lab/sweep.h"

namespace borough::ui {

/// The sweep's first figure in each cell: a line with its 95% band for one axis, a heat map for
/// two. The `present` rules are marked. Returns the cell that was clicked.
std::optional<std::size_t> draw_sweep(const Sweep& sweep, const std::vector<SweepCell>& cells,
                                      const Setup& present, const Box& box);

}  // namespace borough::ui
