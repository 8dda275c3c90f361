#pragma once

#include <memory>
#include <span>

#include "engine/core/any_game.h"

namespace borough::battle {

/// Plays many games side by side in vector lanes, for bots that never look at the board: `classic`,
/// `random`, `even` and `pattern`. Null for any other bot, rule or fact.
std::unique_ptr<Kernel> make_kernel(const AnyGame& game, std::span<const BotChoice> bots,
                                    std::span<const int> facts);

}  // namespace borough::battle
