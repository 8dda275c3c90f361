#pragma once

#include "app/session/live_analysis.h"

namespace borough::ui {

/// The win chance after every move, above a strip with the result for each turn on which the game
/// could have ended.
void draw_win_graph(Session& session, const LiveAnalysis& analysis, bool& enabled);

}  // namespace borough::ui
