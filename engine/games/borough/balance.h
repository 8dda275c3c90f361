#pragma once

#include <memory>
#include <span>

#include "engine/core/any_game.h"

namespace borough::battle {

/// What the Balance workspace needs to know of Borough Battle.
BalanceKit make_balance_kit();

// Its parts, from kernel.cpp, levers.cpp and opening_shapes.cpp.

/// Plays a game in each SIMD lane, for bots that declare a `Script`. Null for any other bot, rule
/// or fact.
std::unique_ptr<Kernel> make_kernel(const AnyGame& game, std::span<const BotChoice> bots,
                                    std::span<const int> facts);

/// The changes that no step of one number makes: doing without bases, and telling the turn count.
std::vector<Lever> own_levers(const AnyGame& game);

/// For each seat, its opening's stacks from the largest down, whichever boroughs hold them. Where
/// there are too many such shapes, the largest stack alone tells them apart.
std::vector<Classification> opening_shapes(const AnyGame& game);

}  // namespace borough::battle
