#pragma once

#include <functional>
#include <string>

#include "engine/lab/comparison.h"

namespace borough {

/// Compares the variants, examines each one's fairness and health, and writes it all as one HTML
/// page. `more` names the figures that were asked for beside the headlines. `on_stage` gets what is
/// being done and the share that is.
std::string make_report(
    const Comparison& comparison, const Names& more, const Execution& execution,
    const std::function<void(const std::string& doing, double share)>& on_stage = nullptr);

}  // namespace borough
