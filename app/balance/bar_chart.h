#pragma once

#include "app/ui/paint.h"
#include "engine/lab/charts.h"

namespace borough::ui {

/// Bars with their intervals, and a yellow line where each stood before. Returns the one clicked.
const ChartBar* draw_bar_chart(const Chart& chart, Box box);

/// The least height for that width. Names that do not fit under upright bars make it a list.
float bar_chart_height(const Chart& chart, float width);

/// "+5.83 points (+5.77 to +5.90)"
std::string change_text(const Estimate& change, bool is_share);

}  // namespace borough::ui
