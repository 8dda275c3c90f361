#pragma once

#include "engine/core/any_game.h"

namespace borough::battle {

Rulebook rulebook(const AnyGame& any);
/// The score table for small armies: in a plain borough, and wherever the points differ from that.
std::vector<ScoreSheet> score_sheets(const AnyGame& game);

}  // namespace borough::battle
