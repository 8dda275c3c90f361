#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <string>
#include <string_view>
#include <vector>

namespace borough::ui {

/// A list of what a frame drew, by which tests find real widgets and read the screen.
struct Probe {
    struct Widget {
        std::string label;
        ImRect box;
        ImGuiWindow* window;
        bool enabled;
    };

    std::vector<Widget> widgets;
    std::vector<std::string> texts;
    /// Texts that had to be cut short.
    std::vector<std::string> shortened;

    /// Null unless a test is watching.
    static inline Probe* active = nullptr;

    /// Names the item that was just submitted.
    static void note_widget(std::string_view label) {
        if (active == nullptr) return;
        active->widgets.push_back({std::string(label), GImGui->LastItemData.Rect,
                                   ImGui::GetCurrentWindow(),
                                   (ImGui::GetItemFlags() & ImGuiItemFlags_Disabled) == 0});
    }
    static void note_text(std::string_view text) {
        if (active != nullptr) active->texts.emplace_back(text);
    }
};

}  // namespace borough::ui
