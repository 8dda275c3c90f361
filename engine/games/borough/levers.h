#pragma once

#include "engine/core/any_game.h"

namespace borough::battle {

/// The changes that no step of one number makes: doing without bases, and telling the turn count.
std::vector<Lever> own_levers(const AnyGame& game);

}  // namespace borough::battle
