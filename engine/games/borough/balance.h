#pragma once

#include "engine/core/any_game.h"

namespace borough::battle {

/// What the Balance workspace needs to know of Borough Battle.
BalanceKit make_balance_kit();

}  // namespace borough::battle
