#pragma once

#include <imgui.h>

#include <functional>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "app/platform/picture.h"
#include "app/platform/window_size.h"

struct GLFWwindow;

namespace borough::ui {

/// There is no display, or it has no OpenGL 3.
class NoDisplay : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The desktop's window, or the browser's page. It needs a UiContext to outlive it.
class Window {
public:
    /// With `exact` false, the size is converted to the monitor's scale and cut to fit it.
    Window(WindowSize size, bool exact);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Calls `tick` until it returns nothing, or until a stop. Otherwise it returns the time to
    /// `wait`.
    static void run(const std::stop_token& stop,
                    const std::function<std::optional<double>()>& tick);
    /// Takes in events, waiting up to that long for one that calls for a frame. A negative time has
    /// no limit.
    static void wait(double seconds);
    /// Ends a wait, from any thread.
    static void wake();
    static double now();

    /// Whether the user has asked to close it since the last call.
    bool take_close_request();
    bool minimised() const;
    ImVec2 size() const;
    /// The units of `size` in an unscaled pixel. It is 1 where the desktop scales windows itself.
    float monitor_scale() const;
    /// The size to open at next time. It is `stored` itself if that would give the present size.
    WindowSize size_to_store(const WindowSize& stored) const;
    std::vector<std::string> take_dropped_files();

    /// Shows what `draw` submits. If `picture` is not null, it gets the frame's pixels.
    void frame(const std::function<void()>& draw, Picture* picture = nullptr);

private:
    [[maybe_unused]] GLFWwindow* window_ = nullptr;
    std::vector<std::string> dropped_;
    double shown_at_ = 0;
};

}  // namespace borough::ui
