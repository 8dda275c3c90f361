#pragma once

#include <string>

#include "engine/games/kings_flight/rules.h"

namespace borough::ui::kings_flight_board {

void draw_rules_page(const flight::Rules& rules);

/// What a summons or a pass does: in full, and in a word or two.
std::string verb_help(const flight::Rules& rules, flight::Verb verb);
const char* verb_gist(flight::Verb verb);

}  // namespace borough::ui::kings_flight_board
