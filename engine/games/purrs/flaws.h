#pragma once

#include <vector>

#include "engine/core/any_game.h"
#include "engine/games/purrs/game.h"

namespace borough::purrs {

/// Whether, against every answer, `better` deals no less and takes no more than `worse`, and the
/// two differ somewhere.
bool dominates(const Content& content, int better, int worse);

std::vector<Flaw> find_flaws(const Purrs& game);

}  // namespace borough::purrs
