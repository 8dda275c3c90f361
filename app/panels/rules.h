#pragma once

#include <memory>

#include "app/boards/board.h"
#include "app/panels/content_knobs.h"
#include "app/panels/variant_dialog.h"
#include "app/session/session.h"

namespace borough::ui {

/// The variant or file that the rules came from, or else their preset, or else "custom".
std::string rules_name(const Work& work, VariantShelf& shelf);

/// The preset or variant and a widget for every parameter, or in their place the game's own editor.
/// Sandbox and Balance share one.
class RulesPanel {
public:
    RulesPanel(VariantShelf& shelf, VariantDialog& dialog) : shelf_(shelf), dialog_(dialog) {}

    /// Call each frame, with whether a workspace that has the panel is on show.
    void follow(const Session& session, bool shown);
    /// The editor needs more room than the list does.
    float& width(float& usual) { return editing_ ? editor_width_ : usual; }

    /// Fills the window with the game's editor and returns true, if that is open.
    bool draw_editor(Session& session);
    void draw_list(Session& session);

private:
    void draw_presets(Session& session, float width);

    VariantShelf& shelf_;
    VariantDialog& dialog_;
    ContentKnobs content_;
    const GameKind* kind_ = nullptr;
    std::unique_ptr<RulesPane> editor_;
    bool editing_ = false;
    float editor_width_ = 410;
};

}  // namespace borough::ui
