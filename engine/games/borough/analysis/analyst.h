#pragma once

#include <memory>

#include "engine/core/any_game.h"
#include "engine/games/borough/game.h"

namespace borough::battle {

/// Solves what it can within the options' budget, and samples the rest.
std::unique_ptr<Analyst> make_analyst(const AnyGame& game, const AnalysisOptions& options);

/// The move as a position file writes it.
std::string move_key(const BoroughBattle& game, Move move);

}  // namespace borough::battle
