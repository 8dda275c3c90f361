#pragma once

#include <string>

#include "app/boards/board.h"
#include "app/play/record.h"

namespace borough::ui {

/// What a finished game has earned, and what to try next.
struct NextStep {
    std::string words;
    /// The next difficulty, after a win. It may be null.
    const Difficulty* harder = nullptr;
    /// Whether that comes before a rematch.
    bool moves_up = false;
};

/// The record must have the game already. `advice` is the board's, and may be empty.
NextStep next_step(const SavedGame& game, Seat seat, const Record& record, Day today,
                   const std::string& advice);

}  // namespace borough::ui
