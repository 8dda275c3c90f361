#include "app/platform/input.h"

#include <imgui_internal.h>

#include <algorithm>
#include <vector>

namespace borough::ui {

void begin_frame() {
    const auto is_modifier = [](const ImGuiInputEvent& event) {
        return event.Type == ImGuiInputEventType_Key && (event.Key.Key & ImGuiMod_Mask_) != 0;
    };
    const auto is_press = [&](const ImGuiInputEvent& event) {
        return event.Type == ImGuiInputEventType_Key && event.Key.Down && !is_modifier(event) &&
               !ImGui::IsLRModKey(event.Key.Key);
    };
    ImVector<ImGuiInputEvent>& queue = GImGui->InputEventsQueue;
    ImGuiInputEvent* const change =
        std::find_if(std::ranges::find_if(queue, is_press), queue.end(), is_modifier);
    const std::vector<ImGuiInputEvent> held_back(change, queue.end());
    queue.shrink(static_cast<int>(change - queue.begin()));
    ImGui::NewFrame();
    for (const ImGuiInputEvent& event : held_back) queue.push_back(event);
}

bool may_go_unseen(double seconds) {
    constexpr double kLongestUnseen = 0.1;
    return !GImGui->InputEventsQueue.empty() && seconds < kLongestUnseen;
}

}  // namespace borough::ui
