#pragma once

#include <concepts>
#include <memory>
#include <utility>
#include <vector>

#include "engine/core/decision.h"
#include "engine/core/game.h"

namespace borough {

/// A borrowed state of any game. Only the game that made it can look inside.
class StateRef {
public:
    explicit StateRef(const void* state) : state_(state) {}

    template <Game G>
    const G::State& as() const {
        return *static_cast<const G::State*>(state_);
    }

private:
    const void* state_;
};

/// What a seat is told when its game is over, or has reached its cap on moves.
struct GameOver {
    StateRef state;
    Seat seat;
    const Outcome& outcome;
    const MoveLog& log;
};

/// A seat as the engine calls it. Bots do not derive from this: `make_player` wraps them, and hands
/// a fair one nothing but its view.
class Player {
public:
    virtual ~Player() = default;
    virtual Move decide(StateRef state, Decision& decision) = 0;
    /// It may be told of one end more than once.
    virtual void finish(const GameOver& /*end*/) {}
};

/// One player a seat, null for a person. One thread at a time may use it.
using Lineup = std::vector<std::unique_ptr<Player>>;

/// A bot keeps no memory between decisions, so that it survives going back.
template <class Bot, class G>
concept FairBot = requires(const Bot bot, const G& game, const G::View& view, Decision& decision) {
    { bot.choose(game, view, decision) } -> std::same_as<Move>;
};

/// A declared cheat, which is handed the whole state.
template <class Bot, class G>
concept CheatingBot =
    requires(const Bot bot, const G& game, const G::State& state, Decision& decision) {
        { bot.cheat(game, state, decision) } -> std::same_as<Move>;
    };

template <Game G, class Bot>
    requires FairBot<Bot, G> || CheatingBot<Bot, G>
class Seated final : public Player {
public:
    Seated(const G& game, Bot bot) : game_(game), bot_(std::move(bot)) {}

    Move decide(StateRef state, Decision& decision) override {
        if constexpr (InlinesMoves<G>) {
            return ask_inlined(state.as<G>(), decision);
        } else {
            return ask(state.as<G>(), decision);
        }
    }

    const Bot& bot() const { return bot_; }

private:
    // Inlining lets the compiler skip the parts of the view that the bot never reads.
    [[gnu::flatten]] Move ask_inlined(const G::State& state, Decision& decision) const {
        return ask(state, decision);
    }

    Move ask(const G::State& state, Decision& decision) const {
        if constexpr (FairBot<Bot, G>) {
            return bot_.choose(game_, game_.view(state, game_.actor(state)), decision);
        } else {
            return bot_.cheat(game_, state, decision);
        }
    }

    const G& game_;
    Bot bot_;
};

/// Seats a bot. The game must outlive the player.
template <Game G, class Bot>
std::unique_ptr<Player> make_player(const G& game, Bot bot) {
    return std::make_unique<Seated<G, Bot>>(game, std::move(bot));
}

}  // namespace borough
