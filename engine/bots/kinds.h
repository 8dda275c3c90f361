#pragma once

#include "engine/bots/mcts.h"
#include "engine/bots/random.h"
#include "engine/core/game_adapter.h"

// The catalog's entries for the bots that every game has.

namespace borough {

template <Game G>
BotKind random_bot_kind() {
    return bot_kind<G, RandomBot<G>>("random", "Uniform over the legal moves.");
}

template <Game G>
BotKind mcts_bot_kind() {
    return bot_kind<G, MctsBot<G>>("mcts", "Information-set Monte Carlo tree search.");
}

}  // namespace borough
