#pragma once

#include <optional>
#include <string>

#include "app/session/live_analysis.h"
#include "app/session/session.h"
#include "app/ui/paint.h"
#include "engine/lab/randomness.h"
#include "engine/match/match.h"

// The parts of Sandbox that keep nothing between frames. Each draws into the current window.

namespace borough::ui {

// conditions.cpp
/// A field for a condition, and a list of the ready-made ones. Returns true on Enter or a pick.
bool edit_condition(const std::string& label, const AnyGame& game, std::string& text, float width);
/// What is wrong with a condition. Empty if it is sound or blank.
std::string condition_fault(const AnyGame& game, const std::string& text);
/// The condition on which Run stops.
void draw_breakpoint(Session& session);

// explanation.cpp
/// A bar for each candidate, with the search tree's levels below those that are opened. Returns the
/// move whose bar was clicked.
std::optional<Move> draw_candidates(const AnyGame& game, const Step& step);
/// What the bot believed of each secret. `truth` is every field's reading for the viewer.
void draw_beliefs(const AnyGame& game, const Step& step, const std::vector<Reading>& truth);
/// The outcomes of a roll with their chances. Returns the one clicked.
std::optional<Move> draw_odds(const AnyGame& game, const Odds& odds, Move rolled);

// score_graph.cpp
/// Every seat's score after each turn of the line, as the viewer could work it out. A click goes
/// there. `key` is free room for its key.
void draw_score_graph(Session& session, const Box& key);

// state.cpp
/// Every field of the shown position, with what the last step changed, to read and to edit.
void draw_state(Session& session);

// study_plots.cpp
/// Whether the draws fail Pearson's test.
bool is_uneven(const RandomnessStudy& study);
/// The test's verdict, the histogram and the serial correlation, in the rest of the window.
void draw_study(const RandomnessStudy& study);

// win_bar.cpp
/// One row: the win chance, how sure it is, and the terms of the analysis.
void draw_win_bar(const Session& session, const LiveAnalysis& analysis, AnalysisSettings& settings);

// win_graph.cpp
/// The win chance after every move, above a strip with the result for each turn on which the game
/// could have ended.
void draw_win_graph(Session& session, const LiveAnalysis& analysis, bool& enabled);

}  // namespace borough::ui
