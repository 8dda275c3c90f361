#pragma once

#include <memory>

#include "engine/core/any_game.h"

namespace borough::battle {

/// For Opposition::Real: it plays each position out with the options' players, in worlds that fit
/// what the seat has seen the other one do.
std::unique_ptr<Analyst> make_rollout_analyst(const AnyGame& game, const AnalysisOptions& options);

}  // namespace borough::battle
