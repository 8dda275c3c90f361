#pragma once

#include "engine/core/analysis.h"
#include "engine/flags/arguments.h"

// The flags that `analyze` and `review` share.

namespace borough::cli {

/// --sight, --opponent, --assume, the budget and --threads, with those defaults named in the help.
Flags analysis_flags(const std::string& default_sight, const std::string& default_assume);
/// Changes what the flags name, and leaves the other options alone.
AnalysisOptions read_analysis_options(const Arguments& arguments, const AnyGame& game,
                                      AnalysisOptions options);

/// To the six decimals that mean something.
double rounded(double chance);

}  // namespace borough::cli
