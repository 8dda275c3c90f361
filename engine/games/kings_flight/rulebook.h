#pragma once

#include "engine/core/any_game.h"
#include "engine/games/kings_flight/rules.h"

namespace borough::flight {

/// An emblem is a Verb.
Rulebook rulebook(const AnyGame& any);

/// What a summons or a pass does: in full, and in a word or two.
std::string verb_help(const Rules& rules, Verb verb);
const char* verb_gist(Verb verb);

}  // namespace borough::flight
