#pragma once

#include <optional>
#include <string>

#include "app/panels/file_chooser.h"
#include "app/session/session.h"
#include "app/session/variant_shelf.h"

namespace borough::ui {

/// Names the present rules, and keeps them as a variant.
class VariantDialog {
public:
    explicit VariantDialog(VariantShelf& shelf) : shelf_(shelf) {}

    /// It proposes the name of the file that the rules came from.
    void ask(const Session& session);
    /// Returns the name of a variant that has just been saved. `folder` is the user's choice of
    /// one.
    std::optional<std::string> draw(Session& session, FileChooser& files, std::string& folder);

private:
    void draw_fields(const Variant* existing);
    void draw_folder(FileChooser& files, std::string& folder);
    std::string save(Session& session);
    void remove(Session& session, const Variant& variant);

    VariantShelf& shelf_;
    bool open_ = false;
    bool wants_focus_ = false;
    bool entered_ = false;
    std::string name_;
    /// Until the user types one, the note is that of the variant with the name.
    std::optional<std::string> note_;
    std::string error_;
};

}  // namespace borough::ui
