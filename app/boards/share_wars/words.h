#pragma once

#include <string>

#include "app/boards/share_wars/context.h"

// What the Share Wars board says.

namespace borough::ui::share_wars_board {

/// What the user is to do, or what is going on.
std::string prompt_words(const Context& context);
/// What a newcomer needs to know at this moment.
std::string guidance_words(const Context& context);
/// The latest moves of the others, for a player who has been waiting.
std::string news_words(const Context& context);

}  // namespace borough::ui::share_wars_board
