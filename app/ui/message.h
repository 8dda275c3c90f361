#pragma once

#include <string>

#include "app/ui/theme.h"

namespace borough::ui {

/// A `paragraph` for an error. Indented lines under it, such as a bot's traceback, go in a box that
/// opens at their end and scrolls, with a link that copies everything.
void message(const std::string& text, Colour colour, Font font, float width = 0);

}  // namespace borough::ui
