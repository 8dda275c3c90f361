#include "app/boards/kings_flight/editor.h"

#include <cmath>

#include "app/boards/kings_flight/landscape.h"
#include "app/ui/probe.h"
#include "app/ui/widgets.h"

namespace borough::ui::realm {
namespace {

constexpr std::array kKeys{"mountains", "mountain_size", "mountain_stretch", "chests",
                           "rivers",    "river_splits",  "river_width",      "river_wander",
                           "forests",   "forest_size",   "columns",          "rows"};
constexpr int kSliders = static_cast<int>(kKeys.size());

/// ImGui's own slider takes the mouse and the keys, unseen, and this paints it.
bool slider(const Parameter& parameter, int& value, const Box& box) {
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::SetNextItemWidth(box.GetWidth());
    const IdScope scope(parameter.key);
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding,
                         std::max(0.0F, (box.GetHeight() - ImGui::GetFontSize()) / 2));
    constexpr std::array kUnseen{ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                                 ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive};
    for (const ImGuiCol role : kUnseen) ImGui::PushStyleColor(role, 0U);
    const bool moved = ImGui::SliderInt("##slider", &value, parameter.min, parameter.max, "",
                                        ImGuiSliderFlags_NoInput);
    ImGui::PopStyleColor(static_cast<int>(kUnseen.size()));
    ImGui::PopStyleVar();
    Probe::note_widget(parameter.label + " slider");
    tooltip(parameter.help);

    const float share = static_cast<float>(value - parameter.min) /
                        static_cast<float>(parameter.max - parameter.min);
    fill(box, ImGui::IsItemHovered() || ImGui::IsItemActive() ? kHovered : kRaised, px(4));
    Box rest = box;
    Box filled = cut_left(rest, px(4) + share * (box.GetWidth() - px(4)));
    fill(filled, faded(kAccent, 0.25F), px(4));
    fill(cut_bottom(filled, px(2)), kAccent, px(1));
    Box words = inset(box, px(8), 0);
    paint_text(cut_right(words, px(26)), std::to_string(value),
               {kText, {Face::Bold, 13}, Align::Right});
    paint_text(words, parameter.label, {kText, {Face::Regular, 13}});
    return moved;
}

}  // namespace

void draw_map_editor(Session& session, const flight::Rules& rules, Box& space) {
    // Below the map or beside it, whichever leaves it larger.
    Box above = space;
    Box left = space;
    const Box below = cut_bottom(above, px(4 * 25));
    const Box beside = cut_right(left, px(160));
    const bool goes_beside = beside.GetHeight() >= px(kSliders * 16) &&
                             Grid(rules, left).side() > Grid(rules, above).side();
    space = goes_beside ? left : above;
    const Box& area = goes_beside ? beside : below;
    const int rows = goes_beside ? kSliders : 4;
    const ImVec2 pitch{goes_beside ? area.GetWidth() : area.GetWidth() / 3,
                       std::min(px(28), area.GetHeight() / static_cast<float>(rows))};

    const GameKind& kind = session.game().kind();
    Settings settings = session.game().settings();
    for (int at = 0; at < kSliders; ++at) {
        const int column = at / rows;
        const ImVec2 corner = ImFloor(
            area.Min + pitch * ImVec2{static_cast<float>(column), static_cast<float>(at % rows)});
        const Parameter& parameter = find_parameter(kind.parameters, kKeys[at]);
        auto value = static_cast<int>(std::get<std::int64_t>(settings[parameter.key]));
        if (!slider(parameter, value, {corner, corner + ImFloor(pitch - ImVec2{px(5), px(2)})}))
            continue;
        settings[parameter.key] = std::int64_t{value};
        session.set_rules(kind, settings, parameter.key);
    }
}

}  // namespace borough::ui::realm
