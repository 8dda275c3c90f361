#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "app/dashboard.h"
#include "app/platform/window.h"

// When the window draws.

namespace borough::ui {

/// Draws until all work has ended, and saves that frame.
void take_screenshot(Window& window, Dashboard& dashboard, const Workers& workers,
                     const std::stop_token& interrupt, const std::string& path);

/// Draws only while something is happening, and otherwise sleeps until an event or a worker wakes
/// it.
void run_until_closed(Window& window, Dashboard& dashboard, const Workers& workers,
                      const std::stop_token& interrupt, const std::function<void()>& after_frame);

}  // namespace borough::ui
