#include "app/ui/message.h"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "app/ui/paint.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui {
namespace {

void draw_traceback(std::string_view lines, float width) {
    constexpr Font kFont{Face::Code, 13};
    ImGui::PushFont(font_face(kFont.face), kFont.size);
    const float wrap = width - ImGui::GetStyle().ScrollbarSize;
    const float height =
        ImGui::CalcTextSize(lines.data(), lines.data() + lines.size(), false, wrap).y;
    ImGui::PopFont();
    const Scroller box("traceback", {width, std::min(height, ImGui::GetIO().DisplaySize.y * 0.3F)});
    paragraph(lines, kText, kFont, wrap);
    // The cause is usually last.
    const auto shown = static_cast<int>(ImHashData(lines.data(), lines.size()));
    int& last_shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown"));
    if (std::exchange(last_shown, shown) != shown) ImGui::SetScrollHereY(1);
}

}  // namespace

void message(const std::string& text, Colour colour, Font font, float width) {
    const std::size_t indent = text.find("\n  ");
    if (indent == std::string::npos) {
        paragraph(text, colour, font, width);
        return;
    }
    if (width <= 0) width = ImGui::GetContentRegionAvail().x;
    ImGui::BeginGroup();
    paragraph(std::string_view(text).substr(0, indent), colour, font, width);
    draw_traceback(std::string_view(text).substr(indent + 1), width);
    if (link("Copy", "Copies the whole message.")) ImGui::SetClipboardText(text.c_str());
    ImGui::EndGroup();
}

}  // namespace borough::ui
