#pragma once

#include <cmath>

namespace borough::ui {

/// A window's size in the desktop's own units, which on X11 are real pixels.
struct WindowSize {
    int width = 1440;
    int height = 900;
    /// The units in an unscaled pixel when it was measured, or 0 if that is not known.
    float scale = 0;

    /// The size that looks as large at that scale.
    WindowSize at_scale(float wanted) const {
        const float factor = wanted / (scale > 0 ? scale : likely_scale(wanted));
        const auto scaled = [&](int length) {
            return static_cast<int>(std::lround(static_cast<float>(length) * factor));
        };
        return {scaled(width), scaled(height), wanted};
    }

    bool operator==(const WindowSize&) const = default;

private:
    /// It was chosen on this monitor, unless it is the default or too small for the layout there.
    float likely_scale(float monitor) const {
        const bool cramped =
            static_cast<float>(width) < 960 * monitor || static_cast<float>(height) < 540 * monitor;
        return cramped || *this == WindowSize{} ? 1 : monitor;
    }
};

}  // namespace borough::ui
