#pragma once

#include "engine/bots/mcts.h"
#include "engine/bots/random.h"
#include "engine/core/game_adapter.h"

// Entries for the catalog that suit any game.

namespace borough {

template <Game G>
BotKind random_bot_kind() {
    return bot_kind<G, RandomBot<G>>("random", "Uniform over the legal moves.");
}

template <Game G>
BotKind mcts_bot_kind() {
    return bot_kind<G, MctsBot<G>>("mcts", "Information-set Monte Carlo tree search.");
}

/// A game with one preset and those two bots, to which a caller can add.
template <Game G>
GameKind game_kind(std::string name, std::string title, std::vector<Parameter> parameters = {}) {
    GameKind kind;
    kind.name = std::move(name);
    kind.title = std::move(title);
    kind.ending = "end";
    kind.parameters = std::move(parameters);
    kind.presets = {{"standard", "The default rules.", {}}};
    kind.bots = {random_bot_kind<G>(), mcts_bot_kind<G>()};
    kind.default_bot = kind.balance.quick_bot = "random";
    kind.balance.strong_bot = "mcts";
    // The default is a template, which has no address.
    kind.has_running_score = requires { &G::standing; };
    kind.build = GameAdapter<G>::build;
    return kind;
}

}  // namespace borough
