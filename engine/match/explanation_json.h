#pragma once

#include "engine/core/any_game.h"

namespace borough {

/// An explanation as a replay stores it, with its numbers rounded to five decimals.
Json explanation_json(const AnyGame& game, const Explanation& why);
/// `seat` is who moved.
Explanation read_explanation(const AnyGame& game, const Json& json, Seat seat);

}  // namespace borough
