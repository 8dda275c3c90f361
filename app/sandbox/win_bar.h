#pragma once

#include "app/session/live_analysis.h"

namespace borough::ui {

/// One row: the win chance, how sure it is, and the terms of the analysis.
void draw_win_bar(const Session& session, const LiveAnalysis& analysis, AnalysisSettings& settings);

}  // namespace borough::ui
