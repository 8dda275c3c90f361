#include "app/ui/code_field.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <vector>

#include "app/ui/probe.h"
#include "app/ui/widgets.h"

namespace borough::ui {
namespace {

constexpr Font kCode{Face::Code, 15};
constexpr std::size_t kMostLines = 10;

// Before 1.92.3, which the browser's build may lack, ImGui's field scrolls and does not wrap.
#if IMGUI_VERSION_NUM >= 19230
constexpr ImGuiInputTextFlags kWrapping = ImGuiInputTextFlags_WordWrap;

const char* line_end(const char* start, const char* end, float width) {
    return ImFontCalcWordWrapPositionEx(ImGui::GetFont(), ImGui::GetFontSize(), start, end, width,
                                        ImDrawTextFlags_WrapKeepBlanks);
}
#else
constexpr ImGuiInputTextFlags kWrapping = 0;

const char* line_end(const char* /*start*/, const char* end, float /*width*/) {
    return end;
}
#endif

/// The lines into which ImGui's own field breaks the text, in the current font.
std::vector<TextRange> wrapped_lines(const std::string& text, float width) {
    std::vector<TextRange> lines;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        const char* const stop = line_end(&text[at], text.data() + end, width);
        const auto next = static_cast<std::size_t>(stop - text.data());
        lines.push_back({at, next - at});
        at = next == end ? end + 1 : std::max(next, at + 1);
    }
    return lines;
}

void mark(const std::string& text, const std::vector<TextRange>& lines, TextRange mistake,
          ImVec2 corner, ImDrawList& list) {
    for (const TextRange& line : lines) {
        const std::size_t from = std::max(line.at, mistake.at);
        const std::size_t to = std::min(line.at + line.length, mistake.at + mistake.length);
        if (from < to) {
            const auto across = [&](std::size_t at) {
                return ImGui::CalcTextSize(&text[line.at], text.data() + at).x;
            };
            const Box box{corner + ImVec2{across(from), 0},
                          corner + ImVec2{across(to), ImGui::GetFontSize()}};
            list.AddRectFilled(box.Min, box.Max, faded(kDanger, 0.3F));
            list.AddLine(box.GetBL(), box.GetBR(), kDanger, px(2));
            Probe::note_text("marked: " + text.substr(from, to - from));
        }
        corner.y += ImGui::GetFontSize();
    }
}

}  // namespace

bool code_field(const std::string& label, std::string& text, std::optional<TextRange> mistake) {
    const IdScope scope(label);
    const ImGuiStyle& style = ImGui::GetStyle();
    const float width = free_space().GetWidth();
    ImGui::PushFont(font_face(kCode.face), kCode.size);
    const std::vector<TextRange> lines =
        wrapped_lines(text, width - style.FramePadding.x - style.ScrollbarSize);
    const auto rows = static_cast<float>(std::min(lines.size(), kMostLines));
    const ImVec2 size{width, rows * ImGui::GetFontSize() + 2 * style.FramePadding.y + 1};
    ImGui::BeginGroup();
    const bool changed = ImGui::InputTextMultiline(
        "##code", &text, size, kWrapping | ImGuiInputTextFlags_CtrlEnterForNewLine);
    const ImVec2 panned{ImGui::IsItemActive() ? GImGui->InputTextState.Scroll.x : 0, 0};
    Probe::note_widget(label);
    Probe::note_text(text);
    // The text is in a child window, which is drawn over this one and may have scrolled.
    const auto& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
    if (mistake && !changed && !children.empty()) {
        const ImGuiWindow& field = *children.back();
        field.DrawList->PushClipRect(field.OuterRectClipped.Min, field.OuterRectClipped.Max);
        mark(text, lines, *mistake, field.Pos + style.FramePadding - field.Scroll - panned,
             *field.DrawList);
        field.DrawList->AddRect(field.Pos, field.Pos + field.Size, kDanger, px(kRounding), 0,
                                px(1.5F));
        field.DrawList->PopClipRect();
    }
    ImGui::PopFont();
    if (kWrapping == 0 && measure(text, kCode).x > width - 2 * style.FramePadding.x)
        paragraph(text, kDim, {Face::Code, 13});
    ImGui::EndGroup();
    // Enter shows the keyboard's focus, which would then take Space and the arrows from the game.
    if (ImGui::IsItemDeactivated() && !ImGui::IsKeyDown(ImGuiKey_Tab))
        ImGui::SetNavCursorVisible(false);
    return changed;
}

}  // namespace borough::ui
