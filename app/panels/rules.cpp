#include "app/panels/rules.h"

#include "app/ui/widgets.h"
#include "engine/files/rules_file.h"

namespace borough::ui {

std::optional<ParameterEdit> draw_rules(const AnyGame& game) {
    heading("Rules");
    std::optional<ParameterEdit> edit;
    const Preset* current = matching_preset(game);
    const Control control{
        current != nullptr ? current->help : "Rules of your own. Save keeps them in a file.", "",
        free_space().GetWidth()};
    if (begin_dropdown("Preset", current != nullptr ? current->name : "custom", control)) {
        for (const Preset& preset : game.kind().presets) {
            if (menu_item(preset.name, &preset == current, preset.help))
                edit = {"", preset.settings};
        }
        ImGui::EndCombo();
    }
    if (auto changed = edit_parameters(game.kind().parameters, game.settings()))
        edit = std::move(changed);
    return edit;
}

}  // namespace borough::ui
