// Closing the dashboard without losing work.

#include "app/shell/dashboard.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {

std::string Dashboard::save_all() {
    Names failures;
    const auto save = [&](const char* what, const std::function<void()>& action) {
        try {
            action();
        } catch (const InputError& error) {
            failures.push_back(std::string(what) + " not saved. " + error.what());
        }
    };
    save("The match and its rules are", [&] { autosave_.save_now(); });
    save("The game in Play is", [&] { play_.save_unsaved(); });
    save("The settings are", save_settings);
    return join(failures, "\n");
}

void Dashboard::ask_to_quit() {
    unsaved_ = save_all();
    quitting_ = unsaved_.empty();
}

void Dashboard::draw_unsaved_warning() {
    bool open = !unsaved_.empty() && !files_.is_open();
    const bool was_open = open;
    if (!begin_dialog("unsaved", "Your work could not be saved", open, {620, 290})) return;
    {
        const Scroller causes("causes", {0, free_space().GetHeight() - px(40)});
        paragraph("Make room on the disk and try again, or save the match somewhere else.");
        paragraph(unsaved_, kDim, kSmall);
    }
    if (button("Try again", {}, Look::Primary)) ask_to_quit();
    ImGui::SameLine();
    if (button("Save elsewhere…", {"A replay, which holds the rules and every branch."}))
        ask_to_save(Keep::Match);
    ImGui::SameLine();
    if (button("Quit without saving")) quitting_ = true;
    ImGui::SameLine();
    if (button("Keep working", {"Esc"}) || (was_open && !open)) unsaved_.clear();
    ImGui::EndPopup();
}

}  // namespace borough::ui
