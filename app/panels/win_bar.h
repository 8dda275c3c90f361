#pragma once

#include "app/live_analysis.h"

namespace borough::ui {

/// One row: a bar for each seat's win chance, how sure it is, and the terms of the analysis.
void draw_win_bar(const Session& session, LiveAnalysis& analysis, bool& enabled);

/// What the move from that position lost beside the best one, if the analysis has got there.
void draw_move_cost(const AnyGame& game, const Evaluation* before, Move move);

}  // namespace borough::ui
