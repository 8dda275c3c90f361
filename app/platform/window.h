#pragma once

#include <imgui.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "app/platform/picture.h"

struct GLFWwindow;

namespace borough::ui {

/// There is no display, or it has no OpenGL 3.
class NoDisplay : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The one part of the dashboard that knows GLFW and OpenGL. It needs a UiContext to outlive it.
class Window {
public:
    /// With `exact` false, the size is cut to fit the monitor.
    Window(int width, int height, bool exact);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Takes in events, waiting up to that long for the first. A negative time has no limit.
    static void wait(double seconds);
    /// Ends a wait, from any thread.
    static void wake();
    static double now();

    bool closing() const;
    bool minimised() const;
    ImVec2 size() const;
    float monitor_scale() const;
    std::vector<std::string> take_dropped_files() { return std::exchange(dropped_, {}); }

    /// Shows what `draw` submits. If `picture` is not null, it gets the frame's pixels.
    void frame(const std::function<void()>& draw, Picture* picture = nullptr);

private:
    GLFWwindow* window_ = nullptr;
    std::vector<std::string> dropped_;
};

}  // namespace borough::ui
