#pragma once

#include "engine/core/any_game.h"

namespace borough {

/// Plays a few random games of each preset. If the game breaks a contract that would spoil results
/// without a word, it throws an InputError that names the function to mend.
void check_game(const GameKind& kind);

}  // namespace borough
