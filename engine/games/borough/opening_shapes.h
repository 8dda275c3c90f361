#pragma once

#include "engine/core/any_game.h"

namespace borough::battle {

/// For each seat, its opening's stacks from the largest down, whichever boroughs hold them. Where
/// there are too many such shapes, the largest stack alone tells them apart.
std::vector<Classification> opening_shapes(const AnyGame& game);

}  // namespace borough::battle
