#include "app/panels/variant_dialog.h"

#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/lab/comparison.h"

namespace borough::ui {

void VariantDialog::ask(const Session& session) {
    open_ = wants_focus_ = true;
    name_ = session.work().origin.rules_file.stem().string();
    note_.reset();
    error_.clear();
}

void VariantDialog::draw_fields(const Variant* existing) {
    const auto field = [&](const char* label, std::string& text, const char* hint) {
        const float left = ImGui::GetCursorPosX();
        caption(label);
        ImGui::SameLine(left + px(56));
        if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
        const std::string before = text;
        entered_ = live_text_field(label, text, free_space().GetWidth(), hint) || entered_;
        return text != before;
    };
    if (field("Name", name_, "Soft ratio")) error_.clear();
    std::string note = note_.value_or(existing != nullptr ? existing->note : "");
    if (field("Note", note, "What it is meant to do (optional)")) note_ = note;
}

void VariantDialog::draw_folder(FileChooser& files, std::string& folder) {
    Box row = take_row(px(22));
    ImGui::SetCursorScreenPos(cut_right(row, px(100)).Min);
    if (link("Change folder…",
             "Keep your variants in another folder, such as one that your team "
             "shares. Those you have stay where they are.")) {
        files.ask_for_folder(
            "Choose the folder of variants", shelf_.folder(),
            [&folder](const std::filesystem::path& path) { folder = path.string(); });
    }
    paint_text(row, "Kept in " + shelf_.folder().string(), {kDim, kSmall});
    tooltip(row, shelf_.folder().string());
}

std::string VariantDialog::save(Session& session) {
    if (shelf_.folder().empty()) throw InputError("choose a folder first");
    const AnyGame& game = session.game();
    const Variant* existing = shelf_.named(game.kind(), trimmed(name_));
    const std::filesystem::path path = variant_path(shelf_.folder(), game.kind(), name_);
    const std::string name = path.stem().string();
    save_variant({name, note_.value_or(existing != nullptr ? existing->note : ""),
                  session.match().setup().game, path},
                 session.work().origin.rules_file);
    shelf_.note_change();
    session.change_origin(
        [&](Origin& origin) { origin.note_rules(path, game.kind(), game.settings()); });
    session.tell(Notice::Kind::Info,
                 "Saved the variant " + name + ". Balance has it under Compare.");
    return name;
}

void VariantDialog::remove(Session& session, const Variant& variant) {
    std::error_code error;
    const bool is_followed =
        std::filesystem::equivalent(variant.file, session.work().origin.rules_file, error);
    const std::filesystem::path place = delete_variant(variant.file);
    shelf_.note_change();
    if (is_followed)
        session.change_origin(
            [](Origin& origin) { origin = {.content_file = origin.content_file}; });
    session.tell(Notice::Kind::Info, "Moved it to " + place.string());
}

std::optional<std::string> VariantDialog::draw(Session& session, FileChooser& files,
                                               std::string& folder) {
    // It gives way to the choice of a folder, and then comes back.
    bool shown = open_ && !files.is_open();
    const bool was_shown = shown;
    if (!begin_dialog("variant", "Save the rules as a variant", shown, {560, 276}))
        return std::nullopt;
    if (was_shown && !shown) open_ = false;
    const Variant* existing = shelf_.named(session.game().kind(), trimmed(name_));
    if (existing != nullptr && existing->file.empty()) existing = nullptr;
    const bool replaces = existing != nullptr && !same_rules(*existing->game, session.game());
    draw_fields(existing);
    paint_wrapped(take_row(px(38)), capitalised(rules_in_brief(session.game())), {kText, kSmall});
    draw_folder(files, folder);
    Box rest = free_space();
    const Box buttons = cut_bottom(rest, ImGui::GetFrameHeight());
    if (!error_.empty()) {
        paint_wrapped(rest, capitalised(error_), {kDanger, kSmall});
    } else if (replaces) {
        paint_wrapped(rest, existing->name + " has other rules. Type a new name to keep both.",
                      {kForced, kSmall});
    }
    ImGui::SetCursorScreenPos(buttons.Min);
    std::optional<std::string> saved;
    try {
        const bool by_key = std::exchange(entered_, false) && !replaces;
        if (button(replaces ? "Replace it" : "Save variant", {},
                   replaces ? Look::Plain : Look::Primary) ||
            by_key) {
            saved = save(session);
            open_ = false;
        }
        ImGui::SameLine();
        if (button("Cancel", {"Esc"})) open_ = false;
        ImGui::SameLine();
        if (existing != nullptr &&
            button("Delete it", {"Moves " + existing->name + " into the folder Deleted."},
                   Look::Quiet)) {
            remove(session, *existing);
            open_ = false;
        }
    } catch (const InputError& error) {
        error_ = error.what();
    }
    // Enter has shown the keyboard's focus, and Space would then open this again.
    if (saved) ImGui::SetNavCursorVisible(false);
    ImGui::EndPopup();
    return saved;
}

}  // namespace borough::ui
