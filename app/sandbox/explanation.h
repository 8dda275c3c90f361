#pragma once

#include <optional>

#include "engine/match/match.h"

// The parts of a bot's explanation, each drawn into the current window.

namespace borough::ui {

/// A bar for each candidate, with the search tree's levels below those that are opened. Returns the
/// move whose bar was clicked.
std::optional<Move> draw_candidates(const AnyGame& game, const Step& step);

/// What the bot believed of each secret. `truth` is every field's reading for the viewer.
void draw_beliefs(const AnyGame& game, const Step& step, const std::vector<Reading>& truth);

/// The outcomes of a roll with their chances. Returns the one clicked.
std::optional<Move> draw_odds(const AnyGame& game, const Odds& odds, Move rolled);

}  // namespace borough::ui
