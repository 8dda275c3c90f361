#pragma once

#include "engine/bots/kinds.h"

namespace borough {

/// `game_kind` for a game with a `rulebook()`, and with `flaws()` if it has content. `SmartBot` is
/// its default bot, and plays for the health report.
template <Game G, class SmartBot>
GameKind smart_game_kind(std::string name, std::string title, std::vector<Parameter> parameters,
                         std::string smart_help) {
    GameKind kind = game_kind<G>(std::move(name), std::move(title), std::move(parameters));
    kind.bots.insert(kind.bots.begin(), bot_kind<G, SmartBot>("smart", std::move(smart_help)));
    kind.default_bot = kind.balance.quick_bot = kind.balance.strong_bot = "smart";
    kind.rulebook = [](const AnyGame& game) { return typed_game<G>(game).rulebook(); };
    if constexpr (requires { &G::flaws; })
        kind.find_flaws = [](const AnyGame& game) { return typed_game<G>(game).flaws(); };
    return kind;
}

}  // namespace borough
