#pragma once

#include "app/ui/paint.h"
#include "engine/lab/charts.h"

namespace borough::ui {

/// Bars with their intervals. Returns the one clicked.
const ChartBar* draw_bar_chart(const Chart& chart, Box box);

/// The least height for that width. Names that do not fit under upright bars make it a list.
float bar_chart_height(const Chart& chart, float width);

}  // namespace borough::ui
