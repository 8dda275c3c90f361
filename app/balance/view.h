#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "app/session.h"
#include "app/ui/widgets.h"

namespace borough::ui {

/// What every view of the Balance workspace works with in a frame.
struct Lab {
    Session& session;
    /// The Sandbox's rules, seed and bots, with the default bot in place of a person.
    Setup setup;
    /// Opens that game in the Sandbox.
    std::function<void(const Setup&, std::uint64_t index)> open_game;
    /// Asks where to save that part of the window as a PNG.
    std::function<void(const Box&)> save_picture;
    /// Asks for a spreadsheet to open.
    std::function<void(std::function<void(const std::filesystem::path&)>)> choose_sheet;
};

/// One tab of the Balance workspace.
class LabView {
public:
    virtual ~LabView() = default;

    /// Called each frame, shown or not: drops work and results that no longer fit the set-up.
    virtual void follow(const Setup& setup) = 0;
    virtual void draw(Lab& lab) = 0;
    /// Called when the user turns to another tab.
    virtual void leave() {}
    virtual bool has_results() const = 0;
    /// The results with the seed, rules and version that made them.
    virtual std::string export_text(bool as_json) const = 0;
};

/// Equal rules, though perhaps built twice.
bool same_rules(const AnyGame& one, const AnyGame& other);
bool same_setup(const Setup& one, const Setup& other);

/// A labelled field for a number of games, on the current line. Returns true when `games` has
/// changed.
bool games_field(Session& session, const std::string& label, std::uint64_t& games,
                 std::uint64_t fewest, const std::string& help);
/// Starts or stops a job. Returns true to start.
template <class Result>
bool run_button(const std::string& label, Job<Result>& job, const std::string& why_not = "") {
    if (!job.running()) return button(label, {"", why_not, px(84)}, Look::Primary);
    if (button("Stop", {.width = px(84)})) job.cancel();
    return false;
}
/// A thin bar across the window, then any error.
void draw_progress(double share, bool running, const std::string& error);

}  // namespace borough::ui
