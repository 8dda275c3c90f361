#pragma once

#include <string>

#include "app/settings/preferences.h"
#include "app/ui/paint.h"

// What Play puts over the board, or in its place.

namespace borough::ui {

void draw_play_settings(bool& open, PlaySettings& settings);
/// Returns true if the user goes ahead.
bool confirm_sandbox(bool& open);
/// Fills the box, with nothing of the game. Returns true when that player is ready.
bool draw_hand_over(Seat seat, const std::string& name, const Box& box);

}  // namespace borough::ui
