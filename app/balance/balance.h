#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/balance/view.h"
#include "app/panels/file_chooser.h"
#include "app/panels/players.h"
#include "app/panels/rules.h"
#include "app/settings/preferences.h"

namespace borough::ui {

/// A part of the window that is to be saved as a PNG.
struct Capture {
    Box area;
    std::filesystem::path path;
};

/// The workspace for many matches. It shares its rules, bots and seed with the Sandbox's match.
class Balance {
public:
    explicit Balance(RulesPanel& rules) : rules_(rules) {}

    /// Drops every result, and goes on with those choices.
    void restore(BalanceChoices choices);
    const BalanceChoices& choices() const { return choices_; }

    /// Call each frame, also while it is not shown.
    void follow(const Session& session);
    /// Returns true if a game has been sent to the Sandbox.
    bool draw(Session& session, Layout& layout, FileChooser& files, Box space);
    /// Stops the work that started unasked.
    void leave() { views_[tab_]->leave(); }
    std::optional<Capture> take_capture() { return std::exchange(capture_, std::nullopt); }

private:
    void draw_setup(Session& session, const Setup& setup);
    void draw_export_menu(Lab& lab, FileChooser& files, const Box& body);

    RulesPanel& rules_;
    BalanceChoices choices_;
    std::vector<std::unique_ptr<LabView>> views_;
    PlayersPanel players_;
    int tab_ = 0;
    std::optional<Capture> capture_;
};

}  // namespace borough::ui
