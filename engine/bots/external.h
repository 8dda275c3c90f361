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

/// The command that gives those words.
std::string command_text(const Names& words);

/// A bot in another process, which speaks JSON Lines on its standard input and output. The process
/// starts at the first decision, and is retired with the player. Any fault stops it and throws a
/// BotError; the next decision starts it again.
std::unique_ptr<Player> make_external_player(const AnyGame& game, const std::string& command,
                                             std::chrono::milliseconds timeout);

}  // namespace borough
