#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "app/platform/window.h"
#include "app/shell/dashboard.h"

// When the window draws.

namespace borough::ui {

/// Draws until all work has ended, and saves that frame.
void take_screenshot(Window& window, Dashboard& dashboard, const Workers& workers,
                     const std::stop_token& interrupt, const std::string& path);

/// Draws only while something is happening, so that the window can sleep at all other times.
class FrameLoop {
public:
    FrameLoop(Window& window, Dashboard& dashboard, const Workers& workers);

    /// One frame, for `Window::run`.
    std::optional<double> tick();

private:
    Window& window_;
    Dashboard& dashboard_;
    const Workers& workers_;
    double lively_until_ = 0;
    int frames_owed_;
};

}  // namespace borough::ui
