#pragma once

#include <string>
#include <string_view>

#include "engine/core/any_game.h"

// The lines that pass between the engine and an external bot.

namespace borough {

/// The fields as nested objects. One that is secret or unset is null.
Json view_json(const AnyGame& game, StateRef state, Seat viewer);
/// `{finished, winner, scores}`
Json outcome_json(const AnyGame& game, const Outcome& outcome);

/// What an external bot is sent for the seat to move.
Json bot_request(const AnyGame& game, StateRef state, const Decision& decision);
/// What it is sent after a game, if it has subscribed.
Json end_event(const AnyGame& game, const GameOver& end);

struct BotReply {
    /// kNoMove if the line is a call.
    Move move = kNoMove;
    Explanation why = {};
    /// What was left out of its scores and beliefs, and why.
    std::string bad_scores = {};
    std::string bad_beliefs = {};
    bool wants_end = false;
    /// A call to the forward model, as JSON.
    std::string call = {};
};
/// Throws an InputError unless it names a legal move, or is a call.
BotReply parse_bot_reply(const AnyGame& game, StateRef state, std::string_view line);

/// Throws an InputError unless the text names a move that is legal there.
Move legal_move(const AnyGame& game, StateRef state, const std::string& text);

}  // namespace borough
