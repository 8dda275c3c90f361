#pragma once

#include "engine/core/analysis.h"
#include "tools/cli/arguments.h"

// The flags that `analyze` and `review` share.

namespace borough::cli {

/// --sight, --opponent, --assume, the budget and --threads, with those defaults named in the help.
Flags lens_flags(const std::string& default_sight, const std::string& default_assume);
/// Changes what the flags name, and leaves the rest of the lens alone.
Lens read_lens(const Arguments& arguments, const AnyGame& game, Lens lens);

/// To the six decimals that mean something.
double rounded(double chance);

}  // namespace borough::cli
