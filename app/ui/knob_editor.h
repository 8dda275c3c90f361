#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/core/parameters.h"

namespace borough::ui {

/// Why the parameter or knob with that key has no effect at present, or nothing.
using WhyNoEffect = std::function<std::string(const std::string& key)>;

struct KnobEdit {
    /// Such as `knobs.bonus`.
    std::string key;
    /// They are not checked yet.
    Names knobs;
};

/// A slider and a field for each knob. One that has no effect is dimmed, and can be removed.
std::optional<KnobEdit> edit_knobs(const Parameter& parameter, const Names& items,
                                   const WhyNoEffect& why_no_effect);

}  // namespace borough::ui
