#pragma once

#include <string>

#include "engine/lab/tournament.h"
#include "tools/cli/output.h"

namespace borough::cli {

/// Text always has the times for a move, if there are any.
std::string tournament_output(const Tournament& tournament, const Crosstable& table, Format format,
                              bool with_times, const Sprt* test = nullptr);

}  // namespace borough::cli
