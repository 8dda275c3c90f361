#pragma once

#include "app/live_analysis.h"

namespace borough::ui {

/// One row: a bar for each seat's win chance, how sure it is, and the terms of the analysis.
void draw_win_bar(const Session& session, LiveAnalysis& analysis, bool& enabled);

}  // namespace borough::ui
