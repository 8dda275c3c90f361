#include "app/ui/knob_editor.h"

#include <fmt/format.h>

#include <cmath>

#include "app/ui/widgets.h"
#include "engine/core/knobs.h"

namespace borough::ui {
namespace {

/// A slider's reach in steps, and the size of a step in hundredths.
struct Scale {
    int lowest = 0;
    int highest = 40;
    double hundredths = 5;
};

/// Round ends with room beyond the value, so that letting go and dragging again reaches any number.
Scale scale_for(double value) {
    for (double power = 1;; power *= 10) {
        for (Scale scale : {Scale{0, 40, 5}, Scale{0, 50, 10}, Scale{0, 100, 10}}) {
            scale.hundredths *= power;
            scale.lowest = value > 0 ? 0 : -scale.highest;
            if (std::abs(value) * 100 < 0.8 * scale.highest * scale.hundredths) return scale;
        }
    }
}

std::optional<std::string> knob_slider(const Knob& knob, const Box& box, const std::string& help) {
    // The reach holds still until the knob is let go at its end, or is given a value far from it.
    const bool dragging = ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
                          box.Contains(ImGui::GetIO().MouseClickedPos[0]);
    const auto value = static_cast<float>(knob.value);
    float& fitted_to =
        *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(knob.name.c_str()), value);
    Scale scale = scale_for(fitted_to);
    const double place = knob.value * 100 / scale.hundredths;
    if (!dragging && (place <= scale.lowest || place >= scale.highest || std::abs(place) < 2)) {
        fitted_to = value;
        scale = scale_for(fitted_to);
    }
    const auto steps = static_cast<int>(std::lround(knob.value * 100 / scale.hundredths));
    const std::optional<int> moved = slider(
        knob.name, {steps, scale.lowest, scale.highest}, box,
        fmt::format("{}\nThe slider runs from {} to {}. Let go at its end to reach further.", help,
                    scale.lowest * scale.hundredths / 100, scale.highest * scale.hundredths / 100),
        false);
    if (!moved) return std::nullopt;
    return fmt::format("{}", *moved * scale.hundredths / 100);
}

}  // namespace

std::optional<KnobEdit> edit_knobs(const Parameter& parameter, const Names& items,
                                   const WhyNoEffect& why_no_effect) {
    std::optional<KnobEdit> edit;
    const std::vector<Knob> knobs = read_knobs(parameter.key, items);
    for (std::size_t at = 0; at < knobs.size(); ++at) {
        const Knob& knob = knobs[at];
        const std::string key = parameter.key + "." + knob.name;
        const std::string idle = why_no_effect(key);
        const std::string help =
            no_effect_words(idle) +
            fmt::format("A number of your own, which Sweep and Tuner can vary. Its key is {}.",
                        key);
        const Box whole = take_row(ImGui::GetFrameHeight());
        Box row = whole;
        const Box removal = cut_right(row, idle.empty() ? 0 : row.GetHeight() + px(4));
        const Box field = cut_right(row, px(62));
        cut_right(row, px(4));
        std::optional<std::string> value = knob_slider(knob, row, help);
        ImGui::SetCursorScreenPos(field.Min);
        if (auto typed =
                text_field(key, fmt::format("{}", knob.value), {help, "", field.GetWidth()}))
            value = std::move(typed);
        if (value) {
            edit = {key, items};
            edit->knobs[at] = knob.name + "=" + *value;
        }
        if (idle.empty()) continue;
        dim({whole.Min, field.Max});
        ImGui::SetCursorScreenPos(removal.Min + ImVec2{px(4), 0});
        if (icon_button("Remove " + knob.name, Icon::Cross, {"Remove this knob."})) {
            edit = {"", items};
            edit->knobs.erase(edit->knobs.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    return edit;
}

}  // namespace borough::ui
