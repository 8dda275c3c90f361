#include "app/ui/panes.h"

#include <algorithm>
#include <cmath>

#include "app/ui/widgets.h"

namespace borough::ui {
namespace {

/// Returns true while it is being dragged.
bool drag_bar(const std::string& label, const Box& bar, bool upright) {
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
    hot_spot(label, bar);
    ImGui::PopItemFlag();
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        fill(inset(bar, px(3), px(3)), kMuted, px(1));
    }
    return ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
}

void begin_child_at(const char* id, const Box& box, ImGuiWindowFlags flags) {
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::BeginChild(id, ImMax(box.GetSize(), {1, 1}), ImGuiChildFlags_NavFlattened, flags);
}

float fitted(float wanted, float least, float most) {
    return std::round(std::max(std::min(wanted, most), least));
}

}  // namespace

Pane::Pane(const char* id, const Box& box, ImGuiWindowFlags flags) {
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, kPanel);
    ImGui::BeginChild(id, ImMax(box.GetSize(), {4, 4}),
                      ImGuiChildFlags_AlwaysUseWindowPadding | ImGuiChildFlags_NavFlattened, flags);
    ImGui::PopStyleColor();
}

Layer::Layer(const char* id, const Box& box) {
    begin_child_at(id, box, kNoScrolling);
}

Scroller::Scroller(const char* id, const Box& box) {
    begin_child_at(id, box, ImGuiWindowFlags_None);
}

Scroller::Scroller(const char* id, ImVec2 size) {
    ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened);
}

Box split_left(const std::string& label, Box& space, float& width, float least, float leave) {
    const float most = space.GetWidth() - px(leave + kGap);
    const Box pane = cut_left(space, fitted(px(width), px(least), most));
    if (drag_bar(label, cut_left(space, px(kGap)), true)) {
        width = fitted(ImGui::GetMousePos().x - px(kGap / 2) - pane.Min.x, px(least), most) / px(1);
    }
    return pane;
}

Box split_right(const std::string& label, Box& space, float& width, float least, float leave) {
    const float most = space.GetWidth() - px(leave + kGap);
    const Box pane = cut_right(space, fitted(px(width), px(least), most));
    if (drag_bar(label, cut_right(space, px(kGap)), true)) {
        width = fitted(pane.Max.x - ImGui::GetMousePos().x - px(kGap / 2), px(least), most) / px(1);
    }
    return pane;
}

Box split_top(const std::string& label, Box& space, float& share, float least, float leave) {
    const float whole = space.GetHeight();
    const float most = whole - px(leave + kGap);
    const Box pane = cut_top(space, fitted(whole * share, px(least), most));
    if (drag_bar(label, cut_top(space, px(kGap)), false)) {
        share = fitted(ImGui::GetMousePos().y - px(kGap / 2) - pane.Min.y, px(least), most) / whole;
    }
    return pane;
}

bool begin_dialog(const char* id, std::string_view title, bool& open, ImVec2 size) {
    const bool showing = ImGui::IsPopupOpen(id);
    if (!open && !showing) return false;
    if (!showing) ImGui::OpenPopup(id);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(ImMin(size * px(1), screen - ImVec2{px(24), px(24)}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
    const bool begun = ImGui::BeginPopupModal(
        id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | kNoScrolling);
    ImGui::PopStyleVar();
    if (!begun) return false;
    Box row = take_row(ImGui::GetFrameHeight());
    ImGui::SetCursorScreenPos(cut_right(row, row.GetHeight()).Min);
    const bool on_top = GImGui->OpenPopupStack.Size == GImGui->BeginPopupStack.Size;
    if (icon_button("Close", Icon::Cross) ||
        (on_top && ImGui::IsKeyPressed(ImGuiKey_Escape, false))) {
        open = false;
    }
    paint_text(row, title, {kText, kTitle});
    ImGui::Spacing();
    if (!open) ImGui::CloseCurrentPopup();
    return true;
}

}  // namespace borough::ui
