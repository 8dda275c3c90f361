#include <imgui_internal.h>

#include <algorithm>
#include <iostream>

#include "app/dashboard.h"
#include "app/launch.h"
#include "app/platform/speaker.h"
#include "app/platform/window.h"
#include "app/user_folders.h"
#include "tools/cli/command.h"
#include "tools/cli/interrupts.h"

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

void save_capture(Window& window, Dashboard& dashboard, const Capture& capture) {
    // With no mouse, no tooltip or highlight gets into the picture.
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
    Picture picture;
    for (int frame = 0; frame < 2; ++frame) draw_frame(window, dashboard, &picture);
    ImGui::GetIO().ConfigFlags &= ~ImGuiConfigFlags_NoMouse;
    const ImVec2 scale = ImGui::GetIO().DisplayFramebufferScale;
    const ImVec2 low = capture.area.Min * scale;
    const ImVec2 high = capture.area.Max * scale;
    dashboard.session().attempt(
        [&session = dashboard.session(), path = capture.path,
         part = cropped(picture, static_cast<int>(low.x), static_cast<int>(low.y),
                        static_cast<int>(high.x), static_cast<int>(high.y))] {
            save_png(part, path);
            session.tell(Notice::Kind::Info, "Saved " + path.string());
        });
}

/// Draws only while something is happening, and otherwise sleeps until an event or a worker wakes
/// it.
void run_until_closed(Window& window, Dashboard& dashboard, const Workers& workers,
                      const std::stop_token& interrupt, const std::function<void()>& after_frame) {
    const std::stop_callback on_interrupt(interrupt, Window::wake);
    double lively_until = 0;
    int frames_owed = kFramesToSettle;
    while (!window.closing() && !dashboard.wants_to_quit() && !interrupt.stop_requested()) {
        for (const std::string& path : window.take_dropped_files()) {
            dashboard.session().attempt([&dashboard, path] { dashboard.open_file(path); });
        }
        const double began = Window::now();
        const bool was_busy = workers.busy();
        dashboard.update(began);
        const bool has_input = !GImGui->InputEventsQueue.empty() || ImGui::IsAnyMouseDown();
        if (has_input) lively_until = began + kLivelySeconds;
        if (const std::optional<Capture> capture = dashboard.take_capture()) {
            save_capture(window, dashboard, *capture);
        }
        if (!window.minimised()) draw_frame(window, dashboard);
        after_frame();

        double wait = -1;
        if (const auto due = dashboard.next_update()) wait = std::max(0.0, *due - Window::now());
        const auto no_later_than = [&](double frame) {
            const double left = std::max(0.0, began + frame - Window::now());
            wait = wait < 0 ? left : std::min(wait, left);
        };
        // Play shows no progress, and a worker wakes the window when it ends.
        if (workers.busy() && dashboard.workspace() != Workspace::Play)
            no_later_than(kProgressFrame);
        if (!window.minimised() && (--frames_owed > 0 || began < lively_until)) {
            no_later_than(kLivelyFrame);
        } else if (!was_busy) {
            frames_owed = kFramesToSettle;
        }
        Window::wait(wait);
    }
}

void open_workspace(const Launch& launch, Dashboard& dashboard) {
    const bool was_playing = launch.resumes && !launch.file && dashboard.preferences().in_play;
    dashboard.show_workspace(
        launch.workspace.value_or(was_playing ? Workspace::Play : Workspace::Sandbox));
    if (launch.play) {
        dashboard.play().start(*launch.play);
    } else if (dashboard.workspace() == Workspace::Play) {
        dashboard.play().resume(!launch.resumes);
    }
}

int run(std::span<const std::string> words) {
    std::optional<Launch> launch = read_launch(words, std::cout);
    if (!launch) return cli::kSuccess;
    const cli::Interrupts interrupts;
    UserFiles files(settings_folder());
    Preferences preferences = launch->screenshot ? Preferences{} : files.load_preferences();
    if (launch->resumes && !launch->screenshot) launch->replay = files.load_last_match();
    if (launch->file) preferences.note_recent(*launch->file);
    const float stored_scale = preferences.scale;
    preferences.scale = launch->scale.value_or(stored_scale);

    const UiContext context;
    const auto [width, height] =
        launch->size.value_or(std::pair(preferences.window_width, preferences.window_height));
    Window window(width, height, launch->size || launch->screenshot);
    Workers workers(Window::wake);
    if (launch->screenshot) preferences.play.reduced_motion = true;
    Dashboard dashboard(workers, launch->replay.value_or(Match(launch->setup)),
                        launch->replay && launch->steps == 0 ? kSetUp : launch->steps, preferences,
                        launch->screenshot ? std::nullopt : std::optional(data_folder()));
    open_workspace(*launch, dashboard);
    if (launch->rules_file) dashboard.rule_files().follow_rules(*launch->rules_file);
    if (launch->content_file) dashboard.rule_files().follow_content(*launch->content_file);
    dashboard.report_trouble(files.trouble());
    if (launch->screenshot) {
        take_screenshot(window, dashboard, workers, interrupts.token(), *launch->screenshot);
        return cli::kSuccess;
    }

    const auto current_preferences = [&] {
        Preferences current = dashboard.preferences();
        if (current.scale == launch->scale) current.scale = stored_scale;
        current.window_width = static_cast<int>(window.size().x);
        current.window_height = static_cast<int>(window.size().y);
        return current;
    };
    Speaker speaker(dashboard.mixer());
    run_until_closed(window, dashboard, workers, interrupts.token(), [&] {
        speaker.update();
        // These must outlast a kill, as Play's game does.
        const Preferences& now = dashboard.preferences();
        if (now.play == preferences.play && now.in_play == preferences.in_play) return;
        try {
            files.save(preferences = current_preferences());
        } catch (const InputError& error) {
            dashboard.report_trouble(error.what());
        }
    });
    try {
        files.save(current_preferences(), dashboard.session().match());
    } catch (const InputError& error) {
        std::cerr << "borough: " << error.what() << '\n';
    }
    return cli::kSuccess;
}

}  // namespace
}  // namespace borough::ui

int main(int argc, char** argv) {
    using namespace borough;
    try {
        return ui::run(std::vector<std::string>(argv + 1, argv + argc));
    } catch (const ui::NoDisplay& error) {
        std::cerr << "borough: " << error.what()
                  << ".\nborough-cli does the same work with no window.\n";
        return cli::kCheckFailed;
    } catch (const Cancelled&) {
        return cli::kInterrupted;
    } catch (const std::exception& error) {
        std::cerr << "borough: " << error.what() << '\n';
        return cli::kBadInput;
    }
}
