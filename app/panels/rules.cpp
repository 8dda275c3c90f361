#include "app/panels/rules.h"

#include "app/ui/panes.h"
#include "app/ui/parameter_editor.h"
#include "app/ui/widgets.h"
#include "engine/core/rule_changes.h"
#include "engine/core/text.h"
#include "engine/files/rules_file.h"

namespace borough::ui {
namespace {

constexpr const char* kSaveVariant = "Save as variant…";
constexpr const char* kSaveVariantHelp =
    "Name these rules, to compare them, play them and find them again.";

void draw_content(Session& session, const Parameter& content) {
    const Value text = session.game().content();
    const std::filesystem::path& file = session.work().origin.content_file;
    const bool is_built_in = text == content.fallback && file.empty();
    const std::string name = file.empty() ? value_title(content, text) : file.filename().string();
    Control control{content.help + " Save has a copy to edit, and Open takes one in."};
    if (!file.empty()) control.help = file.string() + " is read again each time it is saved.";
    control.width = row_label(content.label, control.help, {is_built_in ? kDim : kText});
    if (!begin_dropdown(content.label, name, control)) return;
    if (menu_item("built-in", is_built_in) && !is_built_in)
        session.set_content(session.game().kind(), "", "the built-in content");
    if (!is_built_in) menu_item(name, true);
    ImGui::EndCombo();
}

}  // namespace

std::string rules_name(const Work& work, VariantShelf& shelf) {
    const AnyGame& game = work.match.game();
    const Origin& origin = work.origin;
    if (origin.rules_file.empty()) {
        if (const Variant* variant = has_own_rules(game) ? shelf.with_rules(game) : nullptr)
            return variant->name;
        const Preset* preset = matching_preset(game);
        return preset != nullptr ? preset->name : "custom";
    }
    Settings rules = game.settings();
    rules.erase(std::string(kContentKey));
    const bool as_read =
        differing_rules(game.kind().parameters, origin.rules_as_read, rules).empty();
    const std::filesystem::path& file = origin.rules_file;
    const bool is_variant = file.parent_path() == shelf.folder().lexically_normal();
    return (is_variant ? file.stem() : file.filename()).string() + (as_read ? "" : ", changed");
}

void RulesPanel::draw_presets(Session& session, float width) {
    const GameKind& kind = session.game().kind();
    const std::filesystem::path& file = session.work().origin.rules_file;
    const std::string name = rules_name(session.work(), shelf_);
    const Variant* current = shelf_.named(kind, name);
    Control control{current != nullptr ? current->note : "Rules of your own.", "", width};
    if (!file.empty())
        control.help += "\n" + file.string() + " is read again each time it is saved.";
    if (!begin_dropdown("Preset", name, control)) return;
    for (const Preset& preset : kind.presets) {
        if (menu_item(preset.name, preset.name == name, preset.help)) session.set_preset(preset);
    }
    const auto& [sound, broken] = shelf_.of(kind);
    if (sound.size() + broken.size() > kind.presets.size()) ImGui::Separator();
    for (const Variant& variant : std::span(sound).subspan(kind.presets.size())) {
        if (menu_item(variant.name, &variant == current, variant.note))
            session.set_variant(variant);
    }
    for (const auto& [title, reason] : broken) {
        if (menu_item(title + " (has a mistake)", false, reason, kDanger))
            session.tell(Notice::Kind::Error, reason);
    }
    ImGui::EndCombo();
}

void RulesPanel::follow(const Session& session, bool shown) {
    const GameKind& kind = session.game().kind();
    if (std::exchange(kind_, &kind) != &kind) {
        const auto make = board_for(kind).make_rules_pane;
        editor_ = make != nullptr ? make() : nullptr;
        editing_ = false;
    }
    if (editor_ && !(editing_ && shown)) editor_->pause();
}

bool RulesPanel::draw_editor(Session& session) {
    if (!editing_) return false;
    Box row = take_row(ImGui::GetFrameHeight());
    ImGui::SetCursorScreenPos(row.Min);
    if (button("All rules", {"Back to the players and the other rules."})) editing_ = false;
    row.Min.x = last_box().Max.x;
    const Box corner = cut_right(row, px(116));
    paint_text(row, editor_->title(), {kText, kTitle, Align::Centre});
    ImGui::SetCursorScreenPos(corner.Min);
    editor_->draw_beside_title(BoardHost(session));
    draw_presets(session, free_space().GetWidth() - button_width(kSaveVariant) - px(6));
    ImGui::SameLine(0, px(6));
    if (button(kSaveVariant, {kSaveVariantHelp})) dialog_.ask(session);
    const Scroller body("rules editor");
    editor_->draw(BoardHost(session));
    return true;
}

void RulesPanel::draw_list(Session& session) {
    const AnyGame& game = session.game();
    const GameKind& kind = game.kind();
    const Settings settings = game.settings();
    heading("Rules");
    ImGui::SetCursorScreenPos(last_box().GetTR() -
                              ImVec2{measure(kSaveVariant, {Face::Regular, 15}).x + px(2), px(1)});
    if (link(kSaveVariant, kSaveVariantHelp)) dialog_.ask(session);
    draw_presets(session, free_space().GetWidth());
    if (const Parameter* content = kind.content()) {
        draw_content(session, *content);
        content_.draw(session);
    }
    if (editor_) {
        const Control control{
            "A formula editor with examples, and a heat map of what armies score.", "",
            free_space().GetWidth()};
        editing_ = button(editor_->invitation(game), control);
    }
    for (const Parameter& parameter : kind.parameters) {
        const std::string text = parameter.kind == Parameter::Kind::Formula
                                     ? value_text(value_in(settings, parameter))
                                     : "";
        if (text.empty()) continue;
        paint_text(take_row(px(16)), parameter.key + " = " + join(split(text, " \t\n"), " "),
                   {kAccent, {Face::Code, 13}});
        tooltip(text);
    }
    const auto why = [&](const std::string& key) {
        return kind.why_no_effect != nullptr ? kind.why_no_effect(game, key) : "";
    };
    if (const auto edit = edit_parameters(kind.parameters, settings, why))
        session.set_rules(kind, edit->settings, edit->key);
}

}  // namespace borough::ui
