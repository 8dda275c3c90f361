#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "engine/lab/batch.h"

namespace borough {

enum class LogFormat : std::uint8_t { Csv, JsonLines };

/// Plays the batch, and gives `write` a row for each game, in order and a few at a time: its index,
/// its winner and its fields at the end. JSON Lines has the scores, moves and rolls too.
Tally log_games(const Batch& batch, LogFormat format, const Execution& execution,
                const std::function<void(std::string_view)>& write);

}  // namespace borough
