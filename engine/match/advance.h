#pragma once

#include <functional>
#include <limits>
#include <stop_token>

#include "engine/match/match.h"

// Moving a match forward by asking its players.

namespace borough {

/// What that player would do at a node, with its reasons. It gets the stream of the seat to move,
/// so the answer never changes. Throws a BotError if the move is illegal.
Step ask(const Match& match, NodeId at, Player& player, std::string player_text,
         const std::stop_token& stop = {});

/// The line that an external bot is sent at a node where a seat is to move.
std::string request_line(const Match& match, NodeId at);

/// How far to go. The first limit reached ends the advance.
struct Goal {
    static constexpr int kNoLimit = std::numeric_limits<int>::max();

    int steps = kNoLimit;
    /// Until this many whole turns are played. 0 finishes the set-up.
    int turn = kNoLimit;
    /// Whether to repeat a person's recorded moves, or to stop and let them choose again.
    bool repeat_people = true;
};

enum class Halt : std::uint8_t { Goal, Over, Person, Asked };

/// Follows the recorded line while it lasts, then asks the players and rolls the dice. After each
/// step it calls `on_step`, which may return false to halt. The players are told of the end.
Halt advance(Match& match, const Lineup& lineup, Goal goal = {},
             const std::function<bool(const Match&)>& on_step = nullptr,
             const std::stop_token& stop = {});

/// The node where the turn before the cursor began, or the root.
NodeId previous_turn(const Match& match);

}  // namespace borough
