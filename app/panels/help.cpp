#include "app/panels/help.h"

#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui {
namespace {

using Keys = std::vector<std::pair<std::string, std::string>>;

Keys workbench_keys() {
    return {{"Space, Down", "Step one turn"},
            {"Up", "Go back one turn"},
            {"Right, Left", "Step or go back one move"},
            {"Home, End", "Go to the start, or play to the end"},
            {"R", "Run or pause"},
            {"Ctrl+R, Ctrl+N", "Restart, or reseed"},
            {"Ctrl+Z, Ctrl+Y", "Undo or redo"},
            {"Ctrl+O, Ctrl+S", "Open a file, or save the match"},
            {"Ctrl+B", "Switch between Sandbox and Balance"},
            {"Ctrl+plus, minus", "Make everything larger or smaller"},
            {"Tab", "Move among the controls; Esc leaves them"},
            {"F1, Ctrl+Q", "This page, or quit"}};
}

void draw_keys(const Keys& keys) {
    for (const auto& [key, action] : keys) {
        const float left = ImGui::GetCursorPosX();
        paragraph(key, kText, kSmall);
        ImGui::SameLine(left + px(118));
        paragraph(action, kDim, kSmall);
    }
    ImGui::Spacing();
}

}  // namespace

void draw_help(bool& open, const AnyGame& game, const Board& board) {
    if (!begin_dialog("help", game.kind().title, open, {940, 600})) return;
    {
        const Scroller rules("rules", {free_space().GetWidth() * 0.55F, 0});
        heading("The rules in force");
        board.draw_rules(game);
    }
    ImGui::SameLine(0, px(24));
    {
        const Scroller keys("keys");
        heading("On the board");
        draw_keys(board.keys());
        heading("Anywhere");
        draw_keys(workbench_keys());
    }
    ImGui::EndPopup();
}

}  // namespace borough::ui
