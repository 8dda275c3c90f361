#pragma once

#include <span>

// The fonts' bytes. The build defines these from the installed font files.

namespace borough::ui {

extern const std::span<const unsigned char> kRegularFont;
extern const std::span<const unsigned char> kBoldFont;
extern const std::span<const unsigned char> kCodeFont;

}  // namespace borough::ui
