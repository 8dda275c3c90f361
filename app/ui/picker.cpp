#include "app/ui/picker.h"

#include <algorithm>

#include "app/ui/panes.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr std::size_t kOptionsInView = 12;

/// One list at a time is open.
struct OpenPicker {
    std::string search;
    std::vector<Option> found;
    /// These are fixed when it opens, so that it holds still while the user types.
    float width = 0;
    std::size_t rows = 0;
};
OpenPicker open_picker;

std::vector<Option> matching(std::vector<Option> options, const std::string& search) {
    const std::vector<std::string> words = split(lower_case(search), " ");
    std::erase_if(options, [&](const Option& option) {
        const std::string text = lower_case(option.label + " " + option.key);
        return std::ranges::any_of(
            words, [&](const std::string& word) { return text.find(word) == std::string::npos; });
    });
    return options;
}

void fill_picker(const OptionSource& options) {
    open_picker = {"", options(""), px(220)};
    open_picker.rows = std::min(open_picker.found.size(), kOptionsInView);
    for (const Option& option : open_picker.found)
        open_picker.width =
            std::clamp(measure(option.label).x + px(40), open_picker.width, px(580));
}

}  // namespace

std::optional<std::string> pick(const std::string& label, const std::string& text,
                                const Control& control, const OptionSource& options,
                                const Ink& ink) {
    std::optional<std::string> picked;
    if (!begin_dropdown(label, text, control, Look::Plain, ink)) return picked;
    if (ImGui::IsWindowAppearing()) {
        fill_picker(options);
        ImGui::SetKeyboardFocusHere();
    }
    auto& [search, found, width, rows] = open_picker;
    const std::string before = search;
    const bool entered = live_text_field("Search", search, width, "Type to search");
    if (search != before) found = matching(options(search), search);
    if (entered && !found.empty()) picked = found[0].key;
    {
        const float row = px(22) + ImGui::GetStyle().ItemSpacing.y;
        const Scroller list(
            "options", {width, std::min(row * static_cast<float>(std::max<std::size_t>(rows, 1)),
                                        ImGui::GetIO().DisplaySize.y * 0.45F)});
        for (const Option& option : found) {
            const IdScope scope(option.key);
            if (menu_item(option.label, false, option.help, option.label == text ? kAccent : kText))
                picked = option.key;
        }
        if (found.empty()) paragraph("Nothing has those words.", kDim);
    }
    // The search field would otherwise take the first Escape for itself.
    if (picked || ImGui::IsKeyPressed(ImGuiKey_Escape, false)) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
    return picked;
}

}  // namespace borough::ui
