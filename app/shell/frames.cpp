#include "app/shell/frames.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace borough::ui {
namespace {

/// Some layout takes its size from the frame before.
constexpr int kFramesToSettle = 3;
/// How long frames go on after input, for tooltips and fades.
constexpr double kLivelySeconds = 0.6;
constexpr double kLivelyFrame = 1.0 / 60;
constexpr double kProgressFrame = 1.0 / 12;

void draw_frame(Window& window, Dashboard& dashboard, Picture* picture = nullptr) {
    const float scale = dashboard.scale_for(window.size(), window.monitor_scale());
    if (scale != px(1)) apply_theme(scale);
    window.frame([&] { dashboard.draw(); }, picture);
}

/// Results that are taller than the window are scrolled through, and joined.
Picture posed_picture(Window& window, Dashboard& dashboard, const Capture& capture) {
    Picture whole;
    const ImVec2 scale = ImGui::GetIO().DisplayFramebufferScale;
    const auto pixels = [](float length, float by) {
        return static_cast<int>(std::lround(length * by));
    };
    for (float done = 0;;) {
        Picture screen;
        Page page;
        for (int frame = 0; frame < kFramesToSettle; ++frame)
            window.frame([&] { page = dashboard.draw_posed(capture, done); }, &screen);
        const float end = std::min(page.height, page.scroll + page.area.GetHeight());
        if (end <= done) return whole;
        const float top = page.area.Min.y - page.scroll;
        const Picture part =
            cropped(screen, pixels(page.area.Min.x, scale.x), pixels(top + done, scale.y),
                    pixels(page.area.Max.x, scale.x), pixels(top + end, scale.y));
        whole.width = part.width;
        whole.height += part.height;
        whole.rgb.insert(whole.rgb.end(), part.rgb.begin(), part.rgb.end());
        done = end;
    }
}

void save_capture(Window& window, Dashboard& dashboard, const Capture& capture) {
    // With no mouse, no tooltip or highlight gets into the picture.
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
    ImGui::SetNavCursorVisible(false);
    Picture picture = posed_picture(window, dashboard, capture);
    ImGui::GetIO().ConfigFlags &= ~ImGuiConfigFlags_NoMouse;
    dashboard.session().attempt(
        [&session = dashboard.session(), path = capture.path, picture = std::move(picture)] {
            save_png(picture, path);
            session.tell(Notice::Kind::Info, "Saved " + path.string());
        });
}

}  // namespace

void take_screenshot(Window& window, Dashboard& dashboard, const Workers& workers,
                     const std::stop_token& interrupt, const std::string& path) {
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
    for (int settled = 0; settled < kFramesToSettle; ++settled) {
        Window::wait(0);
        dashboard.update(Window::now());
        draw_frame(window, dashboard);
        if (dashboard.next_update()) settled = -1;
        for (; workers.busy(); settled = -1) {
            if (interrupt.stop_requested()) throw Cancelled();
            workers.wait(std::chrono::milliseconds(50));
        }
    }
    Picture picture;
    draw_frame(window, dashboard, &picture);
    save_png(picture, path);
}

FrameLoop::FrameLoop(Window& window, Dashboard& dashboard, const Workers& workers)
    : window_(window), dashboard_(dashboard), workers_(workers), frames_owed_(kFramesToSettle) {}

std::optional<double> FrameLoop::tick() {
    if (window_.take_close_request()) dashboard_.ask_to_quit();
    if (dashboard_.wants_to_quit()) return std::nullopt;
    for (const std::string& path : window_.take_dropped_files()) dashboard_.drop_file(path);
    const double began = Window::now();
    const bool was_busy = workers_.busy();
    dashboard_.update(began);
    const bool has_input = !GImGui->InputEventsQueue.empty() || ImGui::IsAnyMouseDown();
    if (has_input) lively_until_ = began + kLivelySeconds;
    if (const std::optional<Capture> capture = dashboard_.take_capture()) {
        save_capture(window_, dashboard_, *capture);
    }
    if (!window_.minimised()) draw_frame(window_, dashboard_);

    if (!window_.minimised() && !GImGui->InputEventsQueue.empty()) return 0;
    double wait = -1;
    if (const auto due = dashboard_.next_update()) wait = std::max(0.0, *due - Window::now());
    const auto no_later_than = [&](double frame) {
        const double left = std::max(0.0, began + frame - Window::now());
        wait = wait < 0 ? left : std::min(wait, left);
    };
    if (const auto due = dashboard_.notice_ends()) no_later_than(*due - began);
    // Play shows no progress, and a worker wakes the window when it ends.
    if (workers_.busy() && dashboard_.workspace() != Workspace::Play) no_later_than(kProgressFrame);
    if (!window_.minimised() && (--frames_owed_ > 0 || began < lively_until_)) {
        no_later_than(kLivelyFrame);
    } else if (!was_busy) {
        frames_owed_ = kFramesToSettle;
    }
    return wait;
}

}  // namespace borough::ui
