#include "app/ui/weight_bars.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// The weight of a bar at full height, unless one is heavier.
constexpr std::int64_t kFullBar = 20;

/// The scale must hold still while the heaviest bar is being dragged.
std::int64_t full_bar_of_drag = kFullBar;

}  // namespace

std::optional<Integers> weight_bars(const std::string& label, Integers weights, int first) {
    const auto count = static_cast<int>(weights.size());
    // Equal weights stand at half height, so that a bar can go either way.
    if (std::ranges::count(weights, weights[0]) == count) weights.assign(count, kFullBar / 2);
    const Integers before = weights;
    hot_spot(label + " bars", take_row(px(38)));
    Box area = last_box();
    fill(area, kRaised);
    const Font font{Face::Regular, 12};
    paint_text(cut_left(area, px(26)), std::to_string(first), {kDim, font, Align::Centre});
    paint_text(cut_right(area, px(26)), std::to_string(first + count - 1),
               {kDim, font, Align::Centre});
    area = inset(area, 0, px(3));
    const float pitch = area.GetWidth() / static_cast<float>(count);
    const auto bar_at = [&](float across) {
        return std::clamp(static_cast<int>((across - area.Min.x) / pitch), 0, count - 1);
    };
    const ImGuiIO& io = ImGui::GetIO();
    const bool dragging = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    std::int64_t full = std::max(kFullBar, std::ranges::max(weights));
    if (ImGui::IsItemActivated()) full_bar_of_drag = full;
    if (dragging) {
        full = full_bar_of_drag;
        const float height =
            std::clamp((area.Max.y - io.MousePos.y) / area.GetHeight(), 0.0F, 1.0F);
        // A quick stroke skips bars between one frame and the next.
        const int now = bar_at(io.MousePos.x);
        const int last = ImGui::IsItemActivated() ? now : bar_at(io.MousePos.x - io.MouseDelta.x);
        for (int bar = std::min(now, last); bar <= std::max(now, last); ++bar) {
            if (bar == now || bar != last)
                weights[bar] = std::llround(height * static_cast<float>(full));
        }
        if (std::ranges::max(weights) == 0) weights = before;
    }
    const int pointed = dragging || ImGui::IsItemHovered() ? bar_at(io.MousePos.x) : -1;
    for (int bar = 0; bar < count; ++bar) {
        const float left = area.Min.x + pitch * static_cast<float>(bar);
        const float height =
            area.GetHeight() * static_cast<float>(weights[bar]) / static_cast<float>(full);
        fill({{left, area.Max.y - std::max(height, px(1))},
              {left + std::max(pitch - px(1), pitch * 0.7F), area.Max.y}},
             bar == pointed ? kText : faded(kAccent, weights[bar] > 0 ? 0.7F : 0.25F), 0);
    }
    if (pointed >= 0) {
        const auto total = static_cast<double>(std::reduce(weights.begin(), weights.end()));
        const std::string words =
            fmt::format("{} comes up in {} of games. Drag to change it.", first + pointed,
                        percent(static_cast<double>(weights[pointed]) / total, 1));
        dragging ? show_tooltip(words) : tooltip(words);
    }
    return weights == before ? std::nullopt : std::optional(weights);
}

}  // namespace borough::ui
