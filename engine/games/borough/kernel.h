#pragma once

#include <memory>
#include <span>

#include "engine/core/any_game.h"

namespace borough::battle {

/// Plays a game in each SIMD lane, for bots that declare a `Script`. Null for any other bot, rule
/// or fact.
std::unique_ptr<Kernel> make_kernel(const AnyGame& game, std::span<const BotChoice> bots,
                                    std::span<const int> facts);

}  // namespace borough::battle
