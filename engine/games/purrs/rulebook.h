#pragma once

#include "engine/core/any_game.h"
#include "engine/games/purrs/content.h"

namespace borough::purrs {

Rulebook rulebook(const AnyGame& any);

/// The cards that this one is strong against, or with a sign of -1 weak against.
std::string match_ups(const Content& content, int card, int sign);

}  // namespace borough::purrs
