#pragma once

#include <optional>
#include <string>

#include "engine/core/expression/tokens.h"

namespace borough::ui {

/// A field for a formula, as wide as the window and as tall as its wrapped text. `mistake` is
/// marked where it stands. Returns true when `text` has changed.
bool code_field(const std::string& label, std::string& text, std::optional<TextRange> mistake);

}  // namespace borough::ui
