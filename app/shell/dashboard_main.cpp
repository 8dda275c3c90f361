#include "app/shell/dashboard_main.h"

#include <algorithm>
#include <iostream>

#include "app/platform/browser.h"
#include "app/platform/speaker.h"
#include "app/platform/window.h"
#include "app/shell/dashboard.h"
#include "app/shell/frames.h"
#include "app/shell/launch.h"
#include "app/shell/link.h"
#include "engine/core/registry.h"
#include "engine/files/own_folders.h"
#include "engine/flags/exit_status.h"
#include "engine/flags/printable_stream.h"
#include "engine/lab/game_check.h"
#include "engine/system/interrupts.h"
#include "engine/system/reaper.h"
#include "engine/system/user_folders.h"

namespace borough::ui {
namespace {

void open_workspace(const Launch& launch, Dashboard& dashboard) {
    const bool was_playing = launch.resumes && !launch.file && dashboard.preferences().in_play;
    dashboard.show_workspace(
        launch.workspace.value_or(was_playing ? Workspace::Play : Workspace::Sandbox));
    if (launch.play) {
        dashboard.play().start(*launch.play);
    } else if (dashboard.workspace() == Workspace::Play) {
        dashboard.play().resume(launch.resumes ? nullptr : &launch.setup.game->kind());
    }
}

int run(std::span<const std::string> words) {
    std::ranges::for_each(added_games(), check_game);
    std::string encoding_note;
    const EncodingListener encodings([&](const std::string& note) { encoding_note = note; });
    std::optional<Launch> launch =
        Browser::present != nullptr ? read_link(words) : read_launch(words, std::cout);
    if (!launch) return cli::kSuccess;
    const Interrupts interrupts;
    // Once the window has gone, bots still have their time to save and exit.
    const std::shared_ptr<void> last_of_all(
        nullptr, [&](void* /*none*/) { await_retired(interrupts.token()); });
    const std::filesystem::path settings = own_part_of(settings_folder());
    const std::filesystem::path data = own_part_of(data_folder());
    UserFiles files(settings);
    Preferences preferences = launch->screenshot ? Preferences{} : files.load_preferences();
    WorkStore store =
        launch->screenshot ? WorkStore() : WorkStore(data / "work", settings / "last-match.json");
    std::optional<KeptWork> resumed = launch->resumes ? store.latest(nullptr) : std::nullopt;
    const bool has_steps = resumed || (launch->replay && launch->steps == 0);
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
    Dashboard dashboard(workers,
                        resumed
                            ? resumed->work
                            : Work{launch->replay.value_or(Match(launch->setup)), launch->origin},
                        has_steps ? kSetUp : launch->steps, preferences,
                        launch->screenshot ? std::nullopt : std::optional(data), std::move(store));
    open_workspace(*launch, dashboard);
    dashboard.report_trouble(launch->trouble);
    if (!encoding_note.empty()) EncodingListener::tell(encoding_note);
    dashboard.report_trouble(files.trouble());
    if (launch->screenshot) {
        take_screenshot(window, dashboard, workers, interrupts.token(), *launch->screenshot);
        return cli::kSuccess;
    }

    const WindowSize opened_size = window.size_to_store(stored_size);
    const auto current_preferences = [&] {
        Preferences current = dashboard.preferences();
        if (current.scale == launch->scale) current.scale = stored_scale;
        const WindowSize size = window.size_to_store(stored_size);
        if (size == opened_size) return current;
        current.window_width = size.width;
        current.window_height = size.height;
        current.window_scale = size.scale;
        return current;
    };
    // A file that is named at the start is opened as one from the menu is, so it comes back.
    if (launch->origin != Origin{}) dashboard.session().touch();
    dashboard.save_settings = [&] { files.save(current_preferences()); };
    Speaker speaker(dashboard.mixer());
    FrameLoop loop(window, dashboard, workers);
    Window::run(interrupts.token(), [&] {
        const std::optional<double> wait = loop.tick();
        speaker.update();
        return wait;
    });
    // A signal leaves no time to ask.
    if (const std::string failure = dashboard.wants_to_quit() ? "" : dashboard.save_all();
        !failure.empty())
        std::cerr << "borough: " << failure << '\n';
    return cli::kSuccess;
}

}  // namespace
}  // namespace borough::ui

int borough::dashboard_main(int argc, char** argv) {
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
