#include "app/ui/widgets.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/legible.h"
#include "app/ui/probe.h"

namespace borough::ui {
namespace {

constexpr float kTooltipWidth = 340;
constexpr int kNumberKeys = 10;

Box take(float width, float height = ImGui::GetFrameHeight()) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    return {corner, corner + ImVec2{std::round(width), height}};
}

bool press(const std::string& label, float width, const Control& control) {
    const bool pressed = hot_spot(label, take(width));
    tooltip(control.why_not.empty() ? control.help : control.why_not);
    return pressed;
}

void paint_button(Look look) {
    const bool lit = ImGui::IsItemHovered();
    if (look == Look::Primary) {
        fill(last_box(), lit ? blend(kAccent, kText, 0.25F) : kAccent);
    } else if (lit || look == Look::Plain) {
        fill(last_box(), lit ? kHovered : kRaised);
    }
}

bool keyboard_is_free() {
    return !ImGui::GetIO().WantTextInput && !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
}

}  // namespace

void paragraph(std::string_view text, Colour colour, Font font, float width) {
    const std::string drawn = legible(text);
    if (drawn.empty()) return;
    Probe::note_text(drawn);
    const std::string lines =
        with_line_breaks(drawn, width > 0 ? width : free_space().GetWidth(), font);
    ImGui::PushFont(font_face(font.face), font.size);
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(lines.data(), lines.data() + lines.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void caption(std::string_view text, Colour colour, Font font) {
    ImGui::Dummy({std::ceil(measure(text, font).x), ImGui::GetFrameHeight()});
    paint_text(last_box(), text, {colour, font});
}

void heading(std::string_view text) {
    std::string capitals(text);
    for (char& letter : capitals) {
        if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    }
    paint_text(take_row(px(20)), capitals, {kDim, kCaption});
}

Box take_row(float height) {
    ImGui::Dummy({free_space().GetWidth(), height});
    return last_box();
}

void show_tooltip(std::string_view text) {
    if (text.empty()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    if (ImGui::BeginTooltipEx(ImGuiTooltipFlags_OverridePrevious, 0)) {
        paragraph(text, kText, {Face::Regular, 15}, px(kTooltipWidth));
        ImGui::EndTooltip();
    }
    ImGui::PopStyleVar();
}

void tooltip(std::string_view text) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip) && !ImGui::IsItemActive())
        show_tooltip(text);
}

void tooltip(const Box& area, std::string_view text) {
    const bool rested = GImGui->MouseStationaryTimer >= ImGui::GetStyle().HoverDelayShort;
    if (rested && ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(area.Min, area.Max)) {
        show_tooltip(text);
    }
}

bool hot_spot(const std::string& label, const Box& area) {
    ImGui::SetCursorScreenPos(area.Min);
    const IdScope scope(label);
    const bool pressed =
        ImGui::InvisibleButton("spot", ImMax(area.GetSize(), {1, 1}), ImGuiButtonFlags_EnableNav);
    Probe::note_widget(label);
    return pressed;
}

Box last_box() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

float button_width(std::string_view label) {
    return std::ceil(measure(label).x) + 2 * ImGui::GetStyle().FramePadding.x;
}

bool button(const std::string& label, const Control& control, Look look) {
    const Disabled disabled(!control.why_not.empty());
    const float fitting = button_width(label) + (look == Look::Primary ? px(8) : 0);
    const bool pressed = press(label, control.width > 0 ? control.width : fitting, control);
    if (look == Look::Primary && !control.why_not.empty()) look = Look::Plain;
    paint_button(look);
    Ink ink{look == Look::Quiet && !ImGui::IsItemHovered() ? kDim : kText, kBody, Align::Centre};
    if (look == Look::Primary) ink = {kBackdrop, kStrong, Align::Centre};
    paint_text(inset(last_box(), px(4), 0), label, ink);
    return pressed;
}

bool icon_button(const std::string& label, Icon icon, const Control& control) {
    const Disabled disabled(!control.why_not.empty());
    const bool pressed =
        press(label, control.width > 0 ? control.width : ImGui::GetFrameHeight(), control);
    paint_button(Look::Plain);
    paint_icon(icon, last_box().GetCenter(), kText);
    return pressed;
}

bool link(const std::string& label, std::string_view help) {
    const Font font{Face::Regular, 15};
    const bool pressed = hot_spot(label, take(std::ceil(measure(label, font).x) + 1, px(22)));
    tooltip(help);
    paint_text(last_box(), label, {ImGui::IsItemHovered() ? kText : kAccent, font});
    return pressed;
}

bool checkbox(const std::string& label, bool on, const Control& control, Colour colour,
              bool show_label) {
    const Disabled disabled(!control.why_not.empty());
    const float side = px(18);
    const float width = side + (show_label ? px(7) + std::ceil(measure(label).x) : 0);
    const bool pressed = press(label, width, control);
    Box rest = last_box();
    const Box mark = inset(cut_left(rest, side), 0, (rest.GetHeight() - side) / 2);
    if (on) {
        fill(mark, colour, px(4));
        paint_icon(Icon::Tick, mark.GetCenter(), kBackdrop);
    } else {
        outline(inset(mark, 1, 1), ImGui::IsItemHovered() ? kText : kDim, px(4));
    }
    if (show_label) paint_text(rest, label, {kText, kBody, Align::Right});
    return pressed;
}

bool begin_dropdown(const std::string& label, std::string_view text, const Control& control,
                    Look look, const Ink& ink) {
    const ImGuiID list = ImGui::GetID(label.c_str());
    {
        const Disabled disabled(!control.why_not.empty());
        const float fitting = std::ceil(measure(text, ink.font).x) + px(34);
        if (press(label, control.width > 0 ? control.width : fitting, control))
            ImGui::OpenPopup(list);
        paint_button(look);
        Box inside = inset(last_box(), px(8), 0);
        paint_icon(Icon::Down, cut_right(inside, px(12)).GetCenter(), kDim);
        cut_left(inside, px(2));
        paint_text(inside, text, ink);
    }
    if (!ImGui::IsPopupOpen(list, 0)) return false;
    ImGui::SetNextWindowSizeConstraints({last_box().GetWidth(), 0},
                                        {FLT_MAX, ImGui::GetIO().DisplaySize.y * 0.6F});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), 0});
    const bool open = ImGui::BeginComboPopup(list, last_box(), ImGuiComboFlags_None);
    ImGui::PopStyleVar();
    return open;
}

bool menu_item(const std::string& text, bool selected, std::string_view help, Colour colour) {
    const IdScope scope(text);
    // The list takes its width from the widest item, and every item then fills it.
    const float fitting = std::min(measure(text).x + px(20), px(560));
    const bool pressed = ImGui::Selectable("##item", selected, ImGuiSelectableFlags_SpanAvailWidth,
                                           {fitting, px(22)});
    Probe::note_widget(text);
    if (selected) ImGui::SetItemDefaultFocus();
    paint_text(inset(last_box(), px(9), 0), text, {selected ? kAccent : colour});
    tooltip(help);
    return pressed;
}

std::optional<int> choose(const std::string& label, std::span<const std::string> choices,
                          int current, const Control& control) {
    std::optional<int> picked;
    if (!begin_dropdown(label, choices[current], control)) return picked;
    for (int choice = 0; choice < std::ssize(choices); ++choice) {
        const IdScope scope(choice);
        if (menu_item(choices[choice], choice == current) && choice != current) picked = choice;
    }
    ImGui::EndCombo();
    return picked;
}

std::optional<int> slider(const std::string& label, StepperRange range, const Box& box,
                          std::string_view help, bool show_value) {
    // ImGui's own slider takes the mouse and the keys, unseen, and this paints it.
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::SetNextItemWidth(box.GetWidth());
    const IdScope scope(label);
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding,
                         std::max(0.0F, (box.GetHeight() - ImGui::GetFontSize()) / 2));
    constexpr std::array kUnseen{ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                                 ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive};
    for (const ImGuiCol role : kUnseen) ImGui::PushStyleColor(role, 0U);
    const bool moved = ImGui::SliderInt("##slider", &range.value, range.min, range.max, "",
                                        ImGuiSliderFlags_NoInput);
    ImGui::PopStyleColor(static_cast<int>(kUnseen.size()));
    ImGui::PopStyleVar();
    Probe::note_widget(label + " slider");
    tooltip(help);

    const float share = static_cast<float>(range.value - range.min) /
                        static_cast<float>(std::max(1, range.max - range.min));
    fill(box, ImGui::IsItemHovered() || ImGui::IsItemActive() ? kHovered : kRaised, px(4));
    Box rest = box;
    Box filled = cut_left(rest, px(4) + share * (box.GetWidth() - px(4)));
    fill(filled, faded(kAccent, 0.25F), px(4));
    fill(cut_bottom(filled, px(2)), kAccent, px(1));
    Box words = inset(box, px(8), 0);
    if (show_value) {
        paint_text(cut_right(words, px(26)), std::to_string(range.value),
                   {kText, {Face::Bold, 13}, Align::Right});
    }
    paint_text(words, label, {kText, show_value ? Font{Face::Regular, 13} : kBody});
    return moved ? std::optional(range.value) : std::nullopt;
}

bool reset_button(const std::string& label, const Box& box, std::string_view help) {
    const bool pressed = hot_spot(label, box);
    tooltip(help);
    if (ImGui::IsItemHovered()) fill(box, kHovered, px(4));
    // An arrow that turns back on itself.
    const Colour colour = ImGui::IsItemHovered() ? kText : kAccent;
    const ImVec2 centre = box.GetCenter();
    const float radius = px(4.5F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PathArcTo(centre, radius, -2.2F, 2.7F);
    list.PathStroke(colour, 0, px(1.5F));
    const ImVec2 tip = centre + ImVec2{-1.3F, -0.15F} * radius;
    list.AddTriangleFilled(tip, tip + ImVec2{0.1F, -1.2F} * radius,
                           tip + ImVec2{1.2F, -0.05F} * radius, colour);
    return pressed;
}

void dim(const Box& box) {
    fill(box, faded(kPanel, 0.6F), 0);
}

std::string no_effect_words(const std::string& why) {
    return why.empty() ? "" : "It has no effect at present. " + why + "\n";
}

bool tabs(std::span<const std::string> labels, int& current, float height, float gap, bool marked) {
    bool clicked = false;
    current = std::clamp(current, 0, static_cast<int>(labels.size()) - 1);
    for (int tab = 0; tab < std::ssize(labels); ++tab) {
        const float width = std::ceil(measure(labels[tab], kStrong).x) + px(2);
        if (tab > 0) flow(width, gap);
        const bool chosen = marked && tab == current;
        if (hot_spot(labels[tab], take(width, height > 0 ? height : px(26)))) {
            current = tab;
            clicked = true;
        }
        Box box = last_box();
        const Box bar = cut_bottom(box, px(2));
        if (chosen) fill(bar, kAccent, 0);
        paint_text(box, labels[tab],
                   {chosen || ImGui::IsItemHovered() ? kText : kDim, chosen ? kStrong : kBody,
                    Align::Centre});
    }
    return clicked;
}

float row_label(std::string_view text, std::string_view help, const Ink& ink) {
    const float width = free_space().GetWidth();
    const float control = std::round(std::min(width * 0.47F, px(170)));
    ImGui::Dummy({width - control - px(4), ImGui::GetFrameHeight()});
    paint_text(last_box(), text, ink);
    tooltip(help);
    ImGui::SameLine(0, px(4));
    return control;
}

void flow(float width, float gap) {
    if (gap < 0) gap = ImGui::GetStyle().ItemSpacing.x;
    if (last_box().Max.x + gap + width <= free_space().Max.x + 1) ImGui::SameLine(0, gap);
}

bool mouse_is_live() {
    const ImGuiIO& io = ImGui::GetIO();
    const double last_press = std::max(GImGui->LastKeyboardKeyPressTime, io.MouseReleasedTime[0]);
    return ImGui::GetTime() - last_press > GImGui->MouseStationaryTimer + io.DeltaTime;
}

bool hotkey(ImGuiKeyChord chord, bool repeat) {
    // Routing the key here also keeps it from ImGui's own navigation.
    return keyboard_is_free() && ImGui::Shortcut(chord, ImGuiInputFlags_RouteGlobal |
                                                            (repeat ? ImGuiInputFlags_Repeat : 0));
}

bool board_key(ImGuiKeyChord chord, bool repeat) {
    return !ImGui::GetIO().NavVisible && hotkey(chord, repeat);
}

int board_key_step(ImGuiKey back, ImGuiKey forward) {
    return (board_key(forward) ? 1 : 0) - (board_key(back) ? 1 : 0);
}

bool enter_key() {
    return board_key(ImGuiKey_Enter) || board_key(ImGuiKey_KeypadEnter);
}

bool number_key(int index, ImGuiKeyChord modifiers, bool repeat) {
    const int digit = (index + 1) % kNumberKeys;
    return index < kNumberKeys && (hotkey(modifiers | (ImGuiKey_0 + digit), repeat) ||
                                   hotkey(modifiers | (ImGuiKey_Keypad0 + digit), repeat));
}

std::string number_key_name(int index) {
    return index < kNumberKeys ? std::to_string((index + 1) % kNumberKeys) : "";
}

}  // namespace borough::ui
