#include "app/platform/window.h"

#include <glad/glad.h>
// glad must come first.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cstdlib>

#include "app/platform/input.h"

namespace borough::ui {
namespace {

[[noreturn]] void give_up(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string message = cause != nullptr ? what + " (" + cause + ")" : what;
    glfwTerminate();
    throw NoDisplay(message);
}

void fit_to_monitor(int& width, int& height) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return;
    int room_across = 0;
    int room_down = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_across, &room_down);
    if (room_across > 0) width = std::min(width, room_across);
    if (room_down > 0) height = std::min(height, room_down);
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

Window::Window(int width, int height, bool exact) {
#if defined(__linux__)
    // Trying Wayland where there is none prints an error. NOLINTNEXTLINE(concurrency-mt-unsafe)
    if (std::getenv("WAYLAND_DISPLAY") == nullptr) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() == GLFW_FALSE) give_up("there is no display");
    if (!exact) fit_to_monitor(width, height);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // The desktop finds the icon by this on Wayland, and by the title on X11.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "borough-sandbox");
    window_ = glfwCreateWindow(width, height, "Borough Sandbox", nullptr, nullptr);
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
    });
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    ImGui_ImplOpenGL3_Init("#version 150");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    glfwDestroyWindow(window_);
    glfwTerminate();
}

void Window::wait(double seconds) {
    if (seconds < 0) {
        glfwWaitEvents();
    } else {
        glfwWaitEventsTimeout(seconds);
    }
}

void Window::wake() {
    glfwPostEmptyEvent();
}

double Window::now() {
    return glfwGetTime();
}

bool Window::closing() const {
    return glfwWindowShouldClose(window_) != 0;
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
    return ImGui_ImplGlfw_GetContentScaleForWindow(window_);
}

void Window::frame(const std::function<void()>& draw, Picture* picture) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    // After an idle spell, the whole spell must not count as time that the mouse or a key was held.
    ImGui::GetIO().DeltaTime = std::min(ImGui::GetIO().DeltaTime, 0.1F);
    begin_frame();
    draw();
    ImGui::Render();
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window_, &width, &height);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (picture != nullptr) *picture = read_pixels(width, height);
    glfwSwapBuffers(window_);
}

}  // namespace borough::ui
