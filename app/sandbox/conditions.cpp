#include "app/sandbox/parts.h"

#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/match/condition.h"

namespace borough::ui {

bool edit_condition(const std::string& label, const AnyGame& game, std::string& text, float width) {
    const float arrow = ImGui::GetFrameHeight();
    bool done =
        live_text_field(label, text, width - arrow - px(2), "a condition", {Face::Code, 15});
    if (ImGui::IsItemDeactivated() && !ImGui::IsKeyDown(ImGuiKey_Tab))
        ImGui::SetNavCursorVisible(false);
    tooltip(
        "Compare fields with == != < <= > >=, and join with and, or, not and brackets. "
        "Arithmetic works as in a formula: abs(margin) > turn / 2. "
        "changed(field) holds on the step that changes it. The State tab names every field. "
        "move == 'scout leaf' and mover == first speak of the move just made.");
    ImGui::SameLine(0, px(2));
    if (!begin_dropdown(label + " list", "", {"Ready-made conditions.", "", arrow})) return done;
    if (menu_item("none", text.empty())) text.clear();
    for (const NamedCondition& ready : game.kind().conditions) {
        if (!menu_item(ready.name, ready.name == text, ready.expression)) continue;
        text = ready.name;
        done = true;
    }
    ImGui::EndCombo();
    return done;
}

std::string condition_fault(const AnyGame& game, const std::string& text) {
    try {
        if (!trimmed(text).empty()) static_cast<void>(Condition(game, text));
        return "";
    } catch (const InputError& error) {
        // The list of every field is too long for a pane.
        const std::string_view fault = error.what();
        const bool lists_fields = fault.find("unknown field") != std::string_view::npos;
        return capitalised(lists_fields ? fault.substr(0, std::min(fault.find(" Choose from"),
                                                                   fault.find(": choose from")))
                                        : fault);
    }
}

void draw_breakpoint(Session& session) {
    heading("Break when");
    edit_condition("Break when", session.game(), session.breakpoint, free_space().GetWidth());
    paragraph(condition_fault(session.game(), session.breakpoint), kDanger, kSmall);
    if (!session.breakpoint.empty() && !session.sees_all()) {
        paragraph("Only what this seat knows can stop the run.", kDim, kSmall);
    }
}

}  // namespace borough::ui
