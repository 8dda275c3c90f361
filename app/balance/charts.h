#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "app/ui/paint.h"
#include "engine/lab/charts.h"
#include "engine/lab/sweep.h"

// Balance's charts.

namespace borough::ui {

// bar_chart.cpp
/// Bars with their intervals. Returns the one clicked.
const ChartBar* draw_bar_chart(const Chart& chart, Box box);
/// The least height for that width. Names that do not fit under upright bars make it a list.
float bar_chart_height(const Chart& chart, float width);

// chart_cards.cpp
struct CardClicks {
    /// A bar's game, to open.
    std::optional<std::uint64_t> game;
    /// The title of a chart, to save as a picture.
    std::optional<std::string> picture;
};
/// A card for each chart, in rows that fill the rest of the window.
CardClicks draw_chart_cards(std::span<const Chart> charts);

// sweep_plots.cpp
/// The sweep's first figure in each cell: a line with its 95% band for one axis, a heat map for
/// two. The `present` rules are marked. Returns the cell that was clicked.
std::optional<std::size_t> draw_sweep(const Sweep& sweep, const std::vector<SweepCell>& cells,
                                      const Setup& present, const Box& box);

}  // namespace borough::ui
