#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/analysis.h"
#include "engine/core/any_game.h"
#include "engine/games/borough/game.h"

// The bots that play an analysis's games, in the seated players' places.

namespace borough::battle {

inline constexpr const char* kStandIn = "master";

/// A seat's player, or `master` in its place.
struct PlayerModel {
    /// A bot that thinks is kept only if `slowest_move`, in seconds, allows it.
    static PlayerModel of(const AnyGame& game, const BotChoice& player, Seat seat,
                          double slowest_move);

    /// "greedy", or "master (standing in for a person)"
    std::string words() const;
    std::unique_ptr<Player> make(const AnyGame& game, Seat seat) const;

    BotChoice bot;
    /// Whose place `master` takes, and why. Empty if the bot is the player itself.
    std::string stands_in_for = {};
    /// An estimate for one move.
    double seconds = 0;
    bool thinks = false;
    bool cheats = false;
};

/// The bot's chance of each of those moves. That of `master` is known, and any other's is counted
/// over a few of its decisions.
void find_odds(const BoroughBattle& game, Player& player, const State& state, const MoveList& moves,
               Decision& decision, std::vector<double>& odds);

}  // namespace borough::battle
