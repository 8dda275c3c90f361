#pragma once

#include <string>

#include "app/boards/share_wars/desk.h"

// What the Share Wars board says.

namespace borough::ui::share_wars_board {

/// What the user is to do, or what is going on.
std::string prompt_words(const Desk& desk);
/// What a newcomer needs to know at this moment.
std::string guidance_words(const Desk& desk);
/// The latest moves of the others, for a player who has been waiting.
std::string news_words(const Desk& desk);

}  // namespace borough::ui::share_wars_board
