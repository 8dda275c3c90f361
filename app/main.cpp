#include <iostream>

#include "app/dashboard.h"
#include "app/frames.h"
#include "app/launch.h"
#include "app/platform/speaker.h"
#include "app/platform/window.h"
#include "app/user_folders.h"
#include "tools/cli/command.h"
#include "tools/cli/interrupts.h"
#include "tools/cli/printable_stream.h"

namespace borough::ui {
namespace {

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
    std::string encoding_note;
    const EncodingListener encodings([&](const std::string& note) { encoding_note = note; });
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
    const WindowSize stored_size{preferences.window_width, preferences.window_height,
                                 preferences.window_scale};
    Window window(
        launch->size ? WindowSize{launch->size->first, launch->size->second} : stored_size,
        launch->size || launch->screenshot);
    Workers workers(Window::wake);
    if (launch->screenshot) preferences.play.reduced_motion = true;
    Dashboard dashboard(workers, launch->replay.value_or(Match(launch->setup)),
                        launch->replay && launch->steps == 0 ? kSetUp : launch->steps, preferences,
                        launch->screenshot ? std::nullopt : std::optional(data_folder()));
    open_workspace(*launch, dashboard);
    if (launch->rules_file) dashboard.rule_files().follow_rules(*launch->rules_file);
    if (launch->content_file) dashboard.rule_files().follow_content(*launch->content_file);
    dashboard.report_trouble(launch->trouble);
    if (!encoding_note.empty()) EncodingListener::tell(encoding_note);
    dashboard.report_trouble(files.trouble());
    if (launch->screenshot) {
        take_screenshot(window, dashboard, workers, interrupts.token(), *launch->screenshot);
        return cli::kSuccess;
    }

    const auto current_preferences = [&] {
        Preferences current = dashboard.preferences();
        if (current.scale == launch->scale) current.scale = stored_scale;
        const WindowSize size = window.size_to_store(stored_size);
        current.window_width = size.width;
        current.window_height = size.height;
        current.window_scale = size.scale;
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
    const cli::PrintableStream errors(std::cerr);
    const cli::PrintableStream bots(std::clog);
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
