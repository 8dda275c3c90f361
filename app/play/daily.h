#pragma once

#include <chrono>
#include <string>

#include "app/play/saved_game.h"

// The daily game: the same seed, rival and seat for everyone on one date.

namespace borough::ui {

using Day = std::chrono::sys_days;

/// By the user's own clock and time zone.
Day local_day();
/// "2026-03-09"
std::string day_text(Day day);
/// It has the same ID each time, so that a second start finds the first. The game needs a ladder.
SavedGame daily_game(const GameKind& kind, Day day);

}  // namespace borough::ui
