#include "app/panels/rules.h"

#include "app/ui/parameter_editor.h"
#include "app/ui/widgets.h"
#include "engine/files/rules_file.h"

namespace borough::ui {
namespace {

void draw_presets(Session& session) {
    const AnyGame& game = session.game();
    const Preset* current = matching_preset(game);
    const Control control{
        current != nullptr ? current->help : "Rules of your own. Save keeps them in a file.", "",
        free_space().GetWidth()};
    if (!begin_dropdown("Preset", current != nullptr ? current->name : "custom", control)) return;
    for (const Preset& preset : game.kind().presets) {
        if (!menu_item(preset.name, &preset == current, preset.help)) continue;
        Settings settings = preset.settings;
        if (const Parameter* content = game.kind().content())
            settings[content->key] = game.content();
        session.set_rules(game.kind(), settings, "");
    }
    ImGui::EndCombo();
}

void draw_content(Session& session, const Parameter& content) {
    const Value text = session.game().content();
    const bool is_built_in = text == content.fallback;
    Control control{content.help + " Save has a copy to edit, and Open takes one in."};
    control.width = row_label(content.label, control.help, {is_built_in ? kDim : kText});
    if (!begin_dropdown(content.label, is_built_in ? "built-in" : "custom", control)) return;
    if (menu_item("built-in", is_built_in) && !is_built_in)
        session.set_content(session.game().kind(), "", "the built-in content");
    if (!is_built_in) menu_item(value_title(content, text), true);
    ImGui::EndCombo();
}

}  // namespace

void draw_rules(Session& session) {
    const AnyGame& game = session.game();
    heading("Rules");
    draw_presets(session);
    if (const Parameter* content = game.kind().content()) draw_content(session, *content);
    if (const auto edit = edit_parameters(game.kind().parameters, game.settings()))
        session.set_rules(game.kind(), edit->settings, edit->key);
}

}  // namespace borough::ui
