#include "app/platform/window.h"

#include <glad/glad.h>
// glad must come first.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "app/platform/input.h"
#include "app/platform/keyboard.h"
#include "app/ui/assets.h"

namespace borough::ui {

namespace {

constexpr const char* kWindowTitle = "Borough Sandbox";
/// The name of the desktop entry, by which a desktop finds the icon.
constexpr const char* kAppId = "borough-sandbox";

/// Something other than ImGui's input calls for a frame.
std::atomic<bool> stirred = false;

[[noreturn]] void give_up(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string message = cause != nullptr ? what + " (" + cause + ")" : what;
    glfwTerminate();
    throw NoDisplay(message);
}

void connect_to_display() {
#if defined(__linux__)
    // Trying Wayland where there is none prints an error. NOLINTNEXTLINE(concurrency-mt-unsafe)
    if (std::getenv("WAYLAND_DISPLAY") != nullptr && glfwInit() == GLFW_TRUE) return;
    // The variable outlives its compositor, as in tmux, and GLFW would try nothing else.
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() == GLFW_FALSE) give_up("there is no display");
}

bool on_wayland() {
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
}

/// Whether a window's size is in unscaled pixels, and only its framebuffer in real ones.
bool desktop_scales_windows() {
    return on_wayland() || glfwGetPlatform() == GLFW_PLATFORM_COCOA;
}

WindowSize fitted_to_monitor(const WindowSize& wanted) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return wanted;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    WindowSize size = wanted.at_scale(desktop_scales_windows() ? 1 : scale);
    int room_across = 0;
    int room_down = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_across, &room_down);
    if (on_wayland()) {
        // Its work area is the whole screen in real pixels, with no regard for panels or a frame.
        constexpr ImVec2 kMargin{16, 72};
        room_across = static_cast<int>(static_cast<float>(room_across) / scale - kMargin.x);
        room_down = static_cast<int>(static_cast<float>(room_down) / scale - kMargin.y);
    }
    if (room_across > 0) size.width = std::min(size.width, room_across);
    if (room_down > 0) size.height = std::min(size.height, room_down);
    return size;
}

/// Elsewhere the icon comes from the desktop entry alone.
void set_icon(GLFWwindow* window) {
    if (glfwGetPlatform() != GLFW_PLATFORM_X11) return;
    IconPixels icon = read_icon(built_in_asset("icon"));
    const GLFWimage image{icon.width, icon.height, icon.rgba.data()};
    glfwSetWindowIcon(window, 1, &image);
}

void stir_on_changes(GLFWwindow* window) {
    const auto stir = [](auto... /*details*/) { stirred = true; };
    glfwSetWindowRefreshCallback(window, stir);
    glfwSetWindowSizeCallback(window, stir);
    glfwSetFramebufferSizeCallback(window, stir);
    glfwSetWindowContentScaleCallback(window, stir);
    glfwSetWindowIconifyCallback(window, stir);
    glfwSetWindowCloseCallback(window, stir);
}

Picture read_pixels(int width, int height) {
    Picture picture{width, height, std::vector<std::uint8_t>(std::size_t{3} * width * height)};
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    // OpenGL's rows run upwards.
    for (int row = 0; row < height; ++row) {
        glReadPixels(0, height - 1 - row, width, 1, GL_RGB, GL_UNSIGNED_BYTE,
                     &picture.rgb[std::size_t{3} * width * row]);
    }
    return picture;
}

}  // namespace

Window::Window(WindowSize size, bool exact) {
    connect_to_display();
    if (!exact) size = fitted_to_monitor(size);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, kAppId);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, kAppId);
    // The desktop entry's StartupWMClass.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, kWindowTitle);
    // A window manager reads the icon when the window is shown.
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    window_ = glfwCreateWindow(size.width, size.height, kWindowTitle, nullptr, nullptr);
    if (window_ == nullptr) give_up("the display has no OpenGL 3");
    glfwMakeContextCurrent(window_);
    if (gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) == 0) {
        give_up("OpenGL 3 could not be loaded");
    }
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(window_, 640, 360, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowUserPointer(window_, this);
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        static_cast<Window*>(glfwGetWindowUserPointer(window))
            ->dropped_.assign(paths, paths + count);
        stirred = true;
    });
    stir_on_changes(window_);
    set_icon(window_);
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    ImGui_ImplOpenGL3_Init("#version 150");
    read_keys_by_layout(window_);
    glfwShowWindow(window_);
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    glfwDestroyWindow(window_);
    glfwTerminate();
}

void Window::run(const std::stop_token& stop, const std::function<std::optional<double>()>& tick) {
    const std::stop_callback on_stop(stop, wake);
    while (!stop.stop_requested()) {
        const std::optional<double> seconds = tick();
        if (!seconds) return;
        wait(*seconds);
    }
}

void Window::wait(double seconds) {
    const double until = now() + seconds;
    const int queued = GImGui->InputEventsQueue.size();
    glfwPollEvents();
    // GLFW's waits also end for no event of ours, and on Wayland they do after every frame.
    while (!stirred.exchange(false) && GImGui->InputEventsQueue.size() == queued) {
        if (seconds < 0) {
            glfwWaitEvents();
        } else if (const double left = until - now(); left > 0) {
            glfwWaitEventsTimeout(left);
        } else {
            return;
        }
    }
}

void Window::wake() {
    stirred = true;
    glfwPostEmptyEvent();
}

double Window::now() {
    return glfwGetTime();
}

bool Window::take_close_request() {
    const bool asked = glfwWindowShouldClose(window_) != 0;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    return asked;
}

std::vector<std::string> Window::take_dropped_files() {
    return std::exchange(dropped_, {});
}

bool Window::minimised() const {
    return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0;
}

ImVec2 Window::size() const {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window_, &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
}

float Window::monitor_scale() const {
    float scale = 1;
    if (!desktop_scales_windows()) glfwGetWindowContentScale(window_, &scale, nullptr);
    return scale;
}

WindowSize Window::size_to_store(const WindowSize& stored) const {
    WindowSize present{.scale = monitor_scale()};
    glfwGetWindowSize(window_, &present.width, &present.height);
    return present == fitted_to_monitor(stored) ? stored : present;
}

void Window::frame(const std::function<void()>& draw, Picture* picture) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    // On Wayland GLFW animates any cursor but the default, even one with a single picture.
    if (on_wayland() && ImGui::GetMouseCursor() == ImGuiMouseCursor_Arrow)
        glfwSetCursor(window_, nullptr);
    // After an idle spell, the whole spell must not count as time that the mouse or a key was held.
    ImGui::GetIO().DeltaTime = std::min(ImGui::GetIO().DeltaTime, 0.1F);
    begin_frame();
    draw();
    ImGui::Render();
    if (picture == nullptr && may_go_unseen(now() - shown_at_)) return;
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window_, &width, &height);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (picture != nullptr) *picture = read_pixels(width, height);
    glfwSwapBuffers(window_);
    shown_at_ = now();
}

}  // namespace borough::ui
