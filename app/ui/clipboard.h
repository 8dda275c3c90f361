#pragma once

#include <string>

namespace borough::ui {

/// With plain line feeds. Empty if it holds no text.
std::string clipboard_text();

}  // namespace borough::ui
