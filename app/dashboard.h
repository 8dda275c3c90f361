#pragma once

#include <filesystem>
#include <optional>

#include "app/balance/balance.h"
#include "app/panels/file_chooser.h"
#include "app/play/play.h"
#include "app/preferences.h"
#include "app/rule_files.h"
#include "app/sandbox.h"
#include "app/session.h"
#include "app/workspace.h"
#include "engine/files/encoding.h"

namespace borough::ui {

/// All that the window shows. It knows nothing of GLFW or OpenGL, so tests drive it with no
/// display.
class Dashboard {
public:
    /// Play keeps its games in `data_folder`, or with none keeps nothing.
    Dashboard(Workers& workers, Match match, int turns, Preferences preferences,
              std::optional<std::filesystem::path> data_folder = {});

    /// Call between frames, also while nothing is being drawn. `now` is in seconds.
    void update(double now);
    /// When it next has something to do or to draw of its own accord.
    std::optional<double> next_update() const;
    /// The scale for a window of that size: the user's, or the monitor's, lowered until all fits.
    float scale_for(ImVec2 pixels, float monitor_scale) const;
    void draw();

    /// Opens a replay, rules or content. Throws an InputError and leaves the match as it was.
    void open_file(const std::filesystem::path& path);

    RuleFiles& rule_files() { return rule_files_; }
    void show_workspace(Workspace workspace) { workspace_ = workspace; }
    Workspace workspace() const { return workspace_; }
    void report_trouble(const std::string& text);
    /// What the user has asked to save as a picture, once no dialog is in the way.
    std::optional<Capture> take_capture();

    Session& session() { return session_; }
    Play& play() { return play_; }
    Mixer& mixer() { return mixer_; }
    Preferences& preferences() { return preferences_; }
    bool wants_to_quit() const { return quitting_; }

private:
    void read_keys();
    void draw_top_bar(Box bar);
    void draw_game_picker();
    void draw_save_menu();
    void draw_view_menu();
    void draw_see_as();
    void draw_workspace(const Box& space);
    /// The one whose notices are shown.
    Session& session_on_show();
    void draw_notice();
    void ask_to_open();
    enum class Keep : std::uint8_t { Match, Rules, Content };
    void ask_to_save(Keep what);
    void zoom(int steps);

    Preferences preferences_;
    Session session_;
    Sandbox sandbox_;
    Balance balance_;
    Mixer mixer_;
    Play play_;
    FileChooser files_;
    RuleFiles rule_files_{session_, play_};
    /// A failure to read or write what the user keeps. It stays until it is dismissed.
    std::optional<Notice> trouble_;
    bool help_open_ = false;
    bool quitting_ = false;
    Workspace workspace_ = Workspace::Sandbox;
    /// The one that was on show at the last update, which is the one that is drawn.
    Workspace drawn_ = Workspace::Sandbox;
    double now_ = 0;
    float menus_width_ = 0;
    float notice_height_ = 0;
    /// Kept until the session has run its commands, since each of them clears the notice.
    std::string encoding_note_;
    EncodingListener encodings_{[this](const std::string& note) { encoding_note_ = note; }};
};

}  // namespace borough::ui
