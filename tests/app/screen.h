#pragma once

#include <memory>
#include <string>

#include "app/shell/dashboard.h"
#include "app/ui/probe.h"
#include "tests/support/helpers.h"

namespace borough::test {

/// The real dashboard with no display. It is worked with injected mouse and key events alone, and
/// any misuse of ImGui fails the test.
class Screen {
public:
    explicit Screen(const Match& match, int turns = 0, ImVec2 size = {1440, 900}, float scale = 1);
    /// Opens on Borough Battle's start screen in Play, which keeps its games in that folder.
    explicit Screen(const std::filesystem::path& data_folder, ImVec2 size = {1280, 720});
    explicit Screen(const Setup& setup, int turns = 0, ImVec2 size = {1440, 900}, float scale = 1)
        : Screen(Match(setup), turns, size, scale) {}
    /// Starts as the program does with no flags: on the latest work in the store, or else `fresh`.
    Screen(ui::WorkStore store, const Setup& fresh,
           const std::optional<std::filesystem::path>& data_folder = {});
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void frame();
    /// Draws until background work has ended, unless `patient` is false.
    void settle();
    void pass_time(double seconds);

    /// Draws until the dashboard says those words, as it will once it notices a saved file.
    void await(const std::string& words);

    /// Scrolls the widget into view first. `nth` counts among those with that label, and -1 is the
    /// last.
    void hover(const std::string& label, int nth = -1);
    void click(const std::string& label, ImGuiMouseButton button = ImGuiMouseButton_Left,
               int nth = -1);
    void click_at(ImVec2 point, ImGuiMouseButton button = ImGuiMouseButton_Left);
    void drag(const std::string& label, ImVec2 by);
    /// Opens a list and clicks an item.
    void pick(const std::string& list, const std::string& item);
    /// The same for a list that is searched, where it takes the first item with those words.
    void search(const std::string& list, const std::string& words);
    /// In place of a frame: Balance as a picture has it.
    ui::Page pose(const ui::Capture& capture);
    void press(ImGuiKeyChord chord);
    void type(const std::string& text);
    /// Clicks a field, replaces its text and presses Enter.
    void enter(const std::string& label, const std::string& text);

    bool has(const std::string& label) const;
    bool enabled(const std::string& label) const { return find(label, -1).enabled; }
    ui::Box box(const std::string& label) const { return find(label, -1).box; }
    /// All the text of the last frame, a piece to a line.
    std::string text() const { return join(probe_.texts, "\n"); }
    const ui::Probe& probe() const { return probe_; }
    /// A hash of every vertex of the last frame.
    static ImGuiID picture();

    ui::Dashboard& dashboard() { return *dashboard_; }
    const Match& match() { return dashboard_->session().match(); }
    std::string field(std::string_view name) { return field_of(match(), name); }

    bool patient = true;
    /// It clicks at once, whatever has just appeared.
    bool hasty = false;

private:
    void open(ui::Work work, int turns, ImVec2 size, float scale,
              const std::optional<std::filesystem::path>& data_folder,
              ui::WorkStore store = ui::WorkStore());
    void draw_frame(const std::function<void()>& draw);
    const ui::Probe::Widget& find(const std::string& label, int nth) const;

    ui::UiContext context_;
    ui::Workers workers_;
    std::unique_ptr<ui::Dashboard> dashboard_;
    ui::Probe probe_;
    double now_ = 0;
};

}  // namespace borough::test
