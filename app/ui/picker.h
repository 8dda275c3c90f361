#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/widgets.h"

namespace borough::ui {

struct Option {
    std::string key;
    std::string label;
    std::string help = {};
};

/// Gives the options, which may depend on what is being searched for.
using OptionSource = std::function<std::vector<Option>(const std::string& search)>;

/// A list to search by its labels. Returns the key that was picked; Enter picks the first shown.
std::optional<std::string> pick(const std::string& label, const std::string& text,
                                const Control& control, const OptionSource& options,
                                const Ink& ink = {});

}  // namespace borough::ui
