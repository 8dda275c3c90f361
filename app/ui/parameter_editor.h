#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "app/ui/knob_editor.h"
#include "engine/core/parameters.h"

namespace borough::ui {

struct ParameterEdit {
    std::string key;
    /// All the settings with the edit made. They are not checked yet.
    Settings settings;
};

/// A row of widgets for each parameter that `is_wanted`, or for all. A changed one is marked and
/// can be reset. It serves rules and bots' options. Content and formulas need editors of their own.
std::optional<ParameterEdit> edit_parameters(
    std::span<const Parameter> parameters, const Settings& settings,
    const WhyNoEffect& why_no_effect = nullptr,
    const std::function<bool(const Parameter&)>& is_wanted = nullptr);

}  // namespace borough::ui
