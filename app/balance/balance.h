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

/// How much of a picture is on the screen.
struct Page {
    Box area;
    /// How far down the picture that area starts, and the picture's whole height.
    float scroll = 0;
    float height = 0;
};

/// The workspace for many matches. It shares its rules, bots and seed with the Sandbox's match.
class Balance {
public:
    /// `data` is the folder in which Play keeps its games, if it does.
    Balance(RulesPanel& rules, VariantShelf& shelf, VariantDialog& dialog,
            std::filesystem::path data)
        : rules_(rules), shelf_(shelf), dialog_(dialog), data_(std::move(data)) {}

    /// Drops every result, and goes on with those choices.
    void restore(BalanceChoices choices);
    const BalanceChoices& choices() const { return choices_; }
    /// Gives that variant a column, if there is room.
    void compare_also(const std::string& name);
    void show_playtests(const std::filesystem::path& folder);

    /// Call each frame, also while it is not shown.
    void follow(const Session& session);
    /// Returns true if a game has been sent to the Sandbox.
    bool draw(Session& session, Layout& layout, FileChooser& files, Box space);
    /// The results alone, under a caption that names their rules and seed.
    Page draw_posed(Session& session, FileChooser& files, const Capture& capture, Box space,
                    float scroll);
    /// Stops the work that started unasked.
    void leave() { view().leave(); }
    std::optional<Capture> take_capture() { return std::exchange(capture_, std::nullopt); }

private:
    struct Mode {
        std::string name;
        std::unique_ptr<LabView> view;
    };
    /// Most have one mode, which has the tab's name.
    struct Tab {
        std::string name;
        std::vector<Mode> modes = {};
    };

    const Mode& mode() const { return tabs_[tab_].modes[modes_[tab_]]; }
    LabView& view() const { return *mode().view; }
    void draw_setup(Session& session, const Setup& setup);
    void draw_export_menu(Lab& lab);
    void draw_modes();

    RulesPanel& rules_;
    VariantShelf& shelf_;
    VariantDialog& dialog_;
    std::filesystem::path data_;
    BalanceChoices choices_;
    std::vector<Tab> tabs_;
    PlayersPanel players_;
    int tab_ = 0;
    /// For each tab.
    std::vector<int> modes_;
    float width_ = 0;
    std::optional<Capture> capture_;
};

}  // namespace borough::ui
