#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>

#include "app/balance/balance.h"
#include "app/panels/file_chooser.h"
#include "app/play/play.h"
#include "app/sandbox/sandbox.h"
#include "app/session/session.h"
#include "app/settings/preferences.h"
#include "app/shell/autosave.h"
#include "app/shell/watched_files.h"
#include "app/shell/workspace.h"
#include "engine/files/encoding.h"

namespace borough::ui {

/// All that the window shows. It knows nothing of GLFW or OpenGL, so tests drive it with no
/// display.
class Dashboard {
public:
    /// Play's games and the variants are kept in `data_folder`. With none, nothing is.
    Dashboard(Workers& workers, Work work, int turns, Preferences preferences,
              const std::optional<std::filesystem::path>& data_folder = {},
              WorkStore store = WorkStore());

    /// Call between frames, also while nothing is being drawn. `now` is in seconds.
    void update(double now);
    /// When it next has something to do or to draw of its own accord.
    std::optional<double> next_update() const;
    /// When a notice goes by itself. Unlike an update, nothing waits for that.
    std::optional<double> notice_ends() const {
        return passing_notice_ ? std::optional(notice_ends_) : std::nullopt;
    }
    /// The scale for a window of that size: the user's, or the monitor's, lowered until all fits.
    float scale_for(ImVec2 pixels, float monitor_scale) const;
    void draw();
    /// In place of `draw`: Balance's results for a picture, scrolled by that much.
    Page draw_posed(const Capture& capture, float scroll);

    /// Opens a replay, rules, content or a folder of playtests. Throws an InputError and leaves the
    /// match as it was.
    void open_file(const std::filesystem::path& path);

    void show_workspace(Workspace workspace) { workspace_ = workspace; }
    Workspace workspace() const { return workspace_; }
    /// In the workspace on show, until it is dismissed.
    void report_trouble(const std::string& text);
    /// Opens it at the next update, and shows why if it cannot.
    void drop_file(const std::filesystem::path& path);
    /// What the user has asked to save as a picture, once no dialog is in the way.
    std::optional<Capture> take_capture();

    Session& session() { return session_; }
    Play& play() { return play_; }
    Mixer& mixer() { return mixer_; }
    Preferences& preferences() { return preferences_; }

    /// Saves all that is kept. If that fails, it asks the user instead of quitting.
    void ask_to_quit();
    bool wants_to_quit() const { return quitting_; }
    /// Returns why something could not be saved, or nothing.
    std::string save_all();
    /// Writes the settings if they have changed. It throws an InputError if it cannot.
    std::function<void()> save_settings = [] {};

private:
    void read_keys();
    void draw_top_bar(Box bar);
    void draw_game_picker();
    void draw_save_menu();
    void draw_link_menu();
    void draw_view_menu();
    void draw_see_as();
    void draw_workspace(const Box& space);
    /// The one whose notices are shown.
    Session& session_on_show();
    /// The one that stays until it is dismissed, of the workspace on show. It may be empty.
    std::optional<Notice>& lasting_notice();
    /// Null if the workspace on show has none.
    const Notice* notice_on_show();
    void follow_notice();
    void draw_notice();
    void draw_unsaved_warning();
    void ask_to_open();
    enum class Keep : std::uint8_t { Match, Rules, Content };
    void ask_to_save(Keep what);
    void ask_to_copy(const Match& match);
    void zoom(int steps);
    void remember_bots();

    Preferences preferences_;
    /// As they were when a save was last tried.
    Preferences noted_preferences_ = preferences_;
    Session session_;
    VariantShelf shelf_;
    VariantDialog variant_dialog_{shelf_};
    RulesPanel rules_{shelf_, variant_dialog_};
    FileChooser files_;
    TestFolder tests_;
    Sandbox sandbox_{rules_, tests_};
    Balance balance_;
    Mixer mixer_;
    Play play_;
    WatchedFiles watched_{session_, play_};
    Autosave autosave_;
    /// The players that have been seated since the start, so that a forgotten one stays forgotten.
    std::set<std::string> met_;
    /// Why the window did not close when it was asked to.
    std::string unsaved_;
    /// Failures to read or write what the user keeps: of Sandbox and Balance, and of Play.
    std::optional<Notice> trouble_;
    std::optional<Notice> play_trouble_;
    bool help_open_ = false;
    bool quitting_ = false;
    Workspace workspace_ = Workspace::Sandbox;
    /// The one that was on show at the last update, which is the one that is drawn.
    Workspace drawn_ = Workspace::Sandbox;
    double now_ = 0;
    float menus_width_ = 0;
    float notice_height_ = 0;
    /// One that goes by itself, and when.
    std::optional<Notice> passing_notice_;
    double notice_ends_ = 0;
    /// Kept until the session has run its commands, since each of them clears the notice.
    std::string encoding_note_;
    EncodingListener encodings_{[this](const std::string& note) { encoding_note_ = note; }};
};

}  // namespace borough::ui
