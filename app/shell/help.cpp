#include "app/shell/help.h"

#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui {
namespace {

KeyHelp workbench_keys() {
    return {{"Space, Down", "Step one turn"},
            {"Up", "Go back one turn"},
            {"Right, Left", "Step or go back one move"},
            {"Home, End", "Go to the start, or play to the end"},
            {"R", "Run or pause"},
            {"Ctrl+R, Ctrl+N", "Restart, or reseed"},
            {"Ctrl+Z, Ctrl+Y", "Undo or redo"},
            {"Ctrl+O, Ctrl+S", "Open a file, or save the match"}};
}

KeyHelp play_keys() {
    return {{"Arrows, Enter", "Choose a game and start it; D starts today's game"},
            {"Space", "Take the screen over, or skip the ending"},
            {"H, U, P", "A hint, undo a move, or a ninja peek"},
            {"L", "On a shared board: look at your own secrets"},
            {"R, N, A", "Afterwards: rematch, the next rival, or the same seed"},
            {"V, T", "Review, and try again from a moment"},
            {"X, O, Q", "Open in Sandbox, settings, or the menu"}};
}

KeyHelp window_keys() {
    return {{"Ctrl+B, Ctrl+P", "Go to Balance or Play, and back to Sandbox"},
            {"Ctrl+plus, minus", "Make everything larger or smaller"},
            {"Tab", "Move among the controls; Esc leaves them"},
            {"F1, Ctrl+Q", "This page, or quit"}};
}

void draw_rulebook(const AnyGame& game, const Board& board) {
    for (const RuleSection& section : rulebook_of(game)) {
        if (section.emblem) {
            ImGui::Dummy({px(30), px(30)});
            board.paint_emblem(*section.emblem, last_box());
            ImGui::SameLine();
        }
        paragraph(section.title, kText, kStrong);
        paragraph(section.text, kDim);
        if (!section.emblem) ImGui::Spacing();
    }
}

void draw_keys(const KeyHelp& keys) {
    for (const auto& [key, action] : keys) {
        const float left = ImGui::GetCursorPosX();
        paragraph(key, kText, kSmall);
        ImGui::SameLine(left + px(118));
        paragraph(action, kDim, kSmall);
    }
    ImGui::Spacing();
}

}  // namespace

void draw_help(bool& open, const AnyGame& game, const Board& board, bool in_play) {
    if (!begin_dialog("help", game.kind().title, open, {940, 600})) return;
    {
        const Scroller rules("rules", {free_space().GetWidth() * 0.55F, 0});
        heading("The rules in force");
        draw_rulebook(game, board);
    }
    ImGui::SameLine(0, px(24));
    {
        const Scroller keys("keys");
        heading("On the board");
        draw_keys(board.keys());
        heading(in_play ? "In Play" : "In Sandbox");
        draw_keys(in_play ? play_keys() : workbench_keys());
        heading("Anywhere");
        draw_keys(window_keys());
    }
    ImGui::EndPopup();
}

}  // namespace borough::ui
