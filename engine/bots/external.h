#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"

namespace borough {

inline constexpr std::chrono::milliseconds kDefaultBotTimeout{30'000};

/// The words of a command, split at spaces outside single or double quotes. No shell ever sees it.
/// Throws an InputError if it is empty or a quote is left open.
std::vector<std::string> command_words(std::string_view command);

/// A bot in another process, which speaks JSON Lines on its standard input and output. The process
/// starts at the first decision and lasts as long as the player. Any fault stops it and throws a
/// BotError; the next decision starts it again.
std::unique_ptr<Player> make_external_player(const AnyGame& game, const std::string& command,
                                             std::chrono::milliseconds timeout);

/// What an external bot is sent for the seat to move.
Json bot_request(const AnyGame& game, StateRef state, const Decision& decision);
/// Reads its answer into `why`, if that is not null. Throws an InputError unless it names a legal
/// move.
Move read_bot_reply(const AnyGame& game, StateRef state, std::string_view line, Explanation* why);

}  // namespace borough
