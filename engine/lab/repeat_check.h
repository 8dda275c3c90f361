#pragma once

#include <stop_token>

#include "engine/match/setup.h"

namespace borough {

/// Plays two games, and puts each external bot's decisions to a fresh process in reverse order. One
/// that depends on its past is then noticed, as `note_answer` has it. A bot that fails is left for
/// the real run to report.
void check_repeatability(Setup setup, const std::stop_token& stop);

}  // namespace borough
