// The widgets that take typing.

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "app/ui/legible.h"
#include "app/ui/probe.h"
#include "app/ui/widgets.h"
#include "engine/core/pasted.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

/// One field at a time has the keyboard, and its text is not the model's until it is committed.
struct Entry {
    ImGuiID field = 0;
    std::string text;
    /// The field before it, which commits in the frame after the next one takes the keyboard.
    ImGuiID previous_field = 0;
    std::string previous_text;
    /// The stepper that shows a field in place of its number, and the frame in which it last did.
    ImGuiID typing_in = 0;
    int typing_frame = 0;
    int drag_start = 0;
};
Entry entry;

/// ImGui drops the tabs from what is pasted, which would run cells together. While this lives, the
/// clipboard gives them as a list.
class CellsAsList {
public:
    CellsAsList() {
        system_ = std::exchange(ImGui::GetPlatformIO().Platform_GetClipboardTextFn, read);
    }
    ~CellsAsList() { ImGui::GetPlatformIO().Platform_GetClipboardTextFn = system_; }
    CellsAsList(const CellsAsList&) = delete;
    CellsAsList& operator=(const CellsAsList&) = delete;

private:
    using Read = const char* (*)(ImGuiContext*);

    static const char* read(ImGuiContext* context) {
        static std::string list;
        const char* const text = system_ != nullptr ? system_(context) : nullptr;
        if (text == nullptr || std::strpbrk(text, "\t\n") == nullptr) return text;
        // Lines of words, such as a long condition, are not cells.
        const std::vector<std::string> cells = pasted_cells(text);
        const bool is_prose =
            std::strchr(text, '\t') == nullptr && std::strpbrk(text, "=<>") != nullptr;
        list = join(cells, is_prose ? " " : ",");
        return list.c_str();
    }

    static inline Read system_ = nullptr;
};

bool step_button(const std::string& label, const Box& area, Icon icon, bool enabled) {
    ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
    const bool pressed = hot_spot(label, area);
    ImGui::PopItemFlag();
    ImGui::PopItemFlag();
    const bool lit = enabled && ImGui::IsItemHovered();
    if (lit) fill(area, kHovered);
    const Colour resting = enabled ? kDim : kMuted;
    paint_icon(icon, area.GetCenter(), lit ? kText : resting, px(9));
    return pressed && enabled;
}

/// The value that the number has been dragged to.
int dragged(StepperRange range) {
    if (ImGui::IsItemActivated()) entry.drag_start = range.value;
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left))
        return range.value;
    const float span = static_cast<float>(range.max) - static_cast<float>(range.min);
    const float per_step = px(std::clamp(300 / std::max(span, 1.0F), 4.0F, 20.0F));
    const auto steps = static_cast<int>(ImGui::GetMouseDragDelta().x / per_step);
    return std::clamp(entry.drag_start + steps, range.min, range.max);
}

}  // namespace

bool live_text_field(const std::string& label, std::string& text, float width, const char* hint,
                     Font font) {
    const IdScope scope(label);
    const float height = ImGui::GetFrameHeight();
    ImGui::PushFont(font_face(font.face), font.size);
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (height - ImGui::GetFontSize()) / 2);
    ImGui::SetNextItemWidth(width);
    const CellsAsList pasting;
    const bool entered = ImGui::InputTextWithHint(
        "##text", hint, &text,
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    Probe::note_widget(label);
    Probe::note_text(text);
    return entered;
}

std::optional<std::string> text_field(const std::string& label, const std::string& text,
                                      const Control& control, const char* hint, Font font) {
    const Disabled disabled(!control.why_not.empty());
    const ImGuiID id = ImGui::GetID(label.c_str());
    std::string shown = text;
    if (entry.previous_field == id) shown = entry.previous_text;
    if (entry.field == id) shown = entry.text;
    live_text_field(label, shown, control.width, hint, font);
    // A field draws its own text, with a question mark for each character that the fonts lack.
    const std::string help =
        can_draw(text)
            ? control.help
            : "The font lacks some of these letters. Elsewhere this shows as " + text + ".";
    tooltip(control.why_not.empty() ? help : control.why_not);
    if (entry.previous_field == id) entry.previous_field = 0;
    if (ImGui::IsItemActive()) {
        if (entry.field != id) {
            entry.previous_field = std::exchange(entry.field, id);
            entry.previous_text = entry.text;
        }
        entry.text = shown;
        return std::nullopt;
    }
    if (entry.field == id) entry.field = 0;
    // Enter shows the keyboard's focus, which would then take Space and the arrows from the game.
    if (ImGui::IsItemDeactivated() && !ImGui::IsKeyDown(ImGuiKey_Tab))
        ImGui::SetNavCursorVisible(false);
    if (!ImGui::IsItemDeactivated() || shown == text) return std::nullopt;
    return shown;
}

std::optional<std::string> stepper(const std::string& label, StepperRange range,
                                   std::string_view text, const Control& control, Colour colour) {
    const ImGuiID id = ImGui::GetID(label.c_str());
    const int frame = ImGui::GetFrameCount();
    if (entry.typing_in == id) {
        const bool opening = frame <= entry.typing_frame + 2;
        if (frame == entry.typing_frame + 1) ImGui::SetKeyboardFocusHere();
        auto typed = text_field(label, std::to_string(range.value), control);
        if (!opening && !ImGui::IsItemActive()) entry.typing_in = 0;
        return typed;
    }

    const Disabled disabled(!control.why_not.empty());
    ImGui::BeginGroup();
    Box middle{ImGui::GetCursorScreenPos(),
               ImGui::GetCursorScreenPos() + ImVec2{control.width, ImGui::GetFrameHeight()}};
    fill(middle, kRaised);
    if (range.max > range.min) {
        // It slides too, and this shows how far.
        Box track = inset(middle, px(5), 0);
        const float share = (static_cast<float>(range.value) - static_cast<float>(range.min)) /
                            (static_cast<float>(range.max) - static_cast<float>(range.min));
        track = cut_bottom(track, px(2));
        fill(cut_left(track, track.GetWidth() * share), faded(kAccent, 0.5F), 0);
    }
    const Box less = cut_left(middle, px(24));
    const Box more = cut_right(middle, px(24));
    int value = range.value;
    if (step_button(label + " less", less, Icon::Minus, value > range.min)) --value;
    const bool was_dragged = ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                             ImGui::IsMouseDragPastThreshold(ImGuiMouseButton_Left);
    if (hot_spot(label, middle) && !was_dragged) {
        entry.typing_in = id;
        entry.typing_frame = frame;
    }
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    value += dragged(range) - range.value;
    paint_text(middle, text, {colour, kBody, Align::Centre});
    tooltip(control.why_not.empty() ? control.help : control.why_not);
    if (step_button(label + " more", more, Icon::Plus, value < range.max)) ++value;
    ImGui::EndGroup();
    if (value == range.value) return std::nullopt;
    return std::to_string(value);
}

}  // namespace borough::ui
