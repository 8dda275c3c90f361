#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/core/parameters.h"

namespace borough::ui {

struct ParameterEdit {
    std::string key;
    /// All the settings with the edit made. They are not checked yet.
    Settings settings;
};

/// A row of widgets for each parameter, with changed values marked. It serves rules and bots'
/// options.
std::optional<ParameterEdit> edit_parameters(std::span<const Parameter> parameters,
                                             const Settings& settings);

}  // namespace borough::ui
