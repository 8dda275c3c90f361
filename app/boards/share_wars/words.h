#pragma once

#include <string>

#include "app/boards/share_wars/desk.h"

// What the Share Wars board says.

namespace borough::ui {

/// What the user is to do, or what is going on.
std::string share_wars_prompt(const Desk& desk);
/// What a newcomer needs to know at this moment.
std::string share_wars_guidance(const Desk& desk);
/// The latest moves of the others, for a player who has been waiting.
std::string share_wars_news(const Desk& desk);
void draw_share_wars_rules(const shares::Rules& rules);

}  // namespace borough::ui
