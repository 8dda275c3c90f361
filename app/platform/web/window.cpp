#include "app/platform/window.h"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <mutex>

#include "app/platform/input.h"
#include "app/platform/web/page.h"

namespace borough::ui {
namespace {

/// input.js makes them.
struct PageEvent {
    std::string kind;
    ImVec2 numbers;
    std::string text;
};

/// What the page's thread and the workers leave for the dashboard's.
struct Mailbox {
    std::mutex mutex;
    std::condition_variable filled;
    std::vector<PageEvent> events;
    bool stirred = false;
};

Mailbox& mailbox() {
    static Mailbox box;
    return box;
}

/// The page as its events have told of it.
struct PageState {
    ImVec2 size{1, 1};
    ImVec2 pixels{1, 1};
    bool hidden = false;
    std::string pasted;
    std::vector<std::string> dropped;
};

PageState& page() {
    static PageState state;
    return state;
}

ImGuiKey key_named(const std::string& name) {
    if (name == "Ctrl") return ImGuiMod_Ctrl;
    if (name == "Shift") return ImGuiMod_Shift;
    for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_GamepadStart; ++key) {
        if (name == ImGui::GetKeyName(static_cast<ImGuiKey>(key)))
            return static_cast<ImGuiKey>(key);
    }
    return ImGuiKey_None;
}

void take_in(const PageEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    const auto& [kind, numbers, text] = event;
    const bool on = numbers.y != 0;
    if (kind == "point") {
        io.AddMouseSourceEvent(text == "touch" ? ImGuiMouseSource_TouchScreen
                                               : ImGuiMouseSource_Mouse);
        io.AddMousePosEvent(numbers.x, numbers.y);
    }
    if (kind == "leave") io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    if (kind == "button") io.AddMouseButtonEvent(static_cast<int>(numbers.x), on);
    if (kind == "wheel") io.AddMouseWheelEvent(numbers.x, numbers.y);
    if (kind == "key") io.AddKeyEvent(key_named(text), on);
    if (kind == "text") io.AddInputCharactersUTF8(text.c_str());
    if (kind == "focus") io.AddFocusEvent(on);
    if (kind == "paste") page().pasted = text;
    if (kind == "size") page().size = numbers;
    if (kind == "pixels") page().pixels = numbers;
    if (kind == "hidden") page().hidden = on;
    if (kind == "drop") page().dropped.push_back(text);
    if (kind == "chosen") chosen_on_page = text;
}

const char* cursor_name() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return "text";
        case ImGuiMouseCursor_ResizeEW: return "ew-resize";
        case ImGuiMouseCursor_ResizeNS: return "ns-resize";
        case ImGuiMouseCursor_Hand: return "pointer";
        default: return "default";
    }
}

/// The page's thread has the WebGL context.
template <class Work>
void on_page(Work work) {
    page_run([](void* held) { (*static_cast<Work*>(held))(); }, &work);
}

}  // namespace

extern "C" void post_page_event(const char* kind, float x, float y, const char* text) {
    Mailbox& box = mailbox();
    const std::scoped_lock lock(box.mutex);
    box.events.push_back({kind, {x, y}, text});
    box.filled.notify_one();
}

Window::Window(WindowSize /*size*/, bool /*exact*/) {
    if (!page_open()) throw NoDisplay("this browser has no WebGL 2");
    on_page([] { ImGui_ImplOpenGL3_Init("#version 300 es"); });
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) { return page().pasted.c_str(); };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { page_copy(text); };
    wait(0);
}

Window::~Window() {
    on_page([] { ImGui_ImplOpenGL3_Shutdown(); });
}

void Window::run(const std::stop_token& /*stop*/,
                 const std::function<std::optional<double>()>& tick) {
    while (const std::optional<double> seconds = tick()) wait(*seconds);
}

void Window::wait(double seconds) {
    Mailbox& box = mailbox();
    std::unique_lock lock(box.mutex);
    const auto has_news = [&] { return box.stirred || !box.events.empty(); };
    if (seconds < 0) {
        box.filled.wait(lock, has_news);
    } else {
        box.filled.wait_for(lock, std::chrono::duration<double>(seconds), has_news);
    }
    box.stirred = false;
    for (const PageEvent& event : std::exchange(box.events, {})) take_in(event);
}

void Window::wake() {
    Mailbox& box = mailbox();
    const std::scoped_lock lock(box.mutex);
    box.stirred = true;
    box.filled.notify_one();
}

double Window::now() {
    static const auto start = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

bool Window::take_close_request() {
    return false;
}

std::vector<std::string> Window::take_dropped_files() {
    return std::exchange(page().dropped, {});
}

bool Window::minimised() const {
    return page().hidden;
}

ImVec2 Window::size() const {
    return page().size;
}

float Window::monitor_scale() const {
    return 1;
}

WindowSize Window::size_to_store(const WindowSize& stored) const {
    return stored;
}

void Window::frame(const std::function<void()>& draw, Picture* picture) {
    static double framed_at = 0;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = page().size;
    // ImGui rounds the product down, which must not cost a pixel.
    io.DisplayFramebufferScale = (page().pixels + ImVec2{0.01F, 0.01F}) / page().size;
    // After an idle spell, the whole spell must not count as time that the mouse or a key was held.
    const double began = now();
    io.DeltaTime =
        static_cast<float>(std::clamp(began - std::exchange(framed_at, began), 1e-4, 0.1));
    begin_frame();
    draw();
    ImGui::Render();
    if (picture == nullptr && may_go_unseen(now() - shown_at_)) return;
    const int width = static_cast<int>(page().pixels.x);
    const int height = static_cast<int>(page().pixels.y);
    if (picture != nullptr)
        *picture = {width, height, std::vector<std::uint8_t>(std::size_t{3} * width * height)};
    on_page([&] {
        ImGui_ImplOpenGL3_NewFrame();
        page_clear(width, height);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        if (picture != nullptr) page_read_pixels(picture->rgb.data(), width, height);
        page_show(cursor_name(), io.WantTextInput);
    });
    shown_at_ = now();
}

}  // namespace borough::ui
