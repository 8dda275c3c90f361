#include "app/play/dialogs.h"

#include <fmt/format.h>

#include "app/ui/art.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui {
namespace {

void draw_volume(int& volume) {
    constexpr int kSteps = 10;
    caption("Volume", kText);
    Box row{{last_box().Max.x + px(14), last_box().Min.y}, {free_space().Max.x, last_box().Max.y}};
    paint_text(cut_right(row, px(48)), fmt::format("{}%", volume), {kDim, kBody, Align::Right});
    const float width = row.GetWidth() / kSteps;
    for (int step = 1; step <= kSteps; ++step) {
        const int percent = step * 100 / kSteps;
        Box bar = cut_left(row, width);
        if (hot_spot(fmt::format("Volume {}", percent), bar)) volume = percent;
        const Colour resting = ImGui::IsItemHovered() ? kMuted : kHovered;
        bar = inset(bar, px(2), px(2));
        fill(cut_bottom(bar, bar.GetHeight() * (0.25F + 0.075F * static_cast<float>(step))),
             percent <= volume ? kAccent : resting, px(2));
    }
}

}  // namespace

void draw_play_settings(bool& open, PlaySettings& settings) {
    if (!begin_dialog("play settings", "Sound and motion", open, {420, 244})) return;
    draw_volume(settings.volume);
    const auto flag = [](const char* label, bool& value, const char* help) {
        if (checkbox(label, value, {help})) value = !value;
    };
    flag("Mute", settings.muted, "No sound at all.");
    flag("Play the tune", settings.tune, "A quiet tune under the game.");
    flag("Reduced motion", settings.reduced_motion,
         "Pieces appear in place, and nothing slides or falls.");
    flag("Guidance in every game", settings.always_teach,
         "Otherwise it shows until a game has been finished.");
    ImGui::EndPopup();
}

bool confirm_sandbox(bool& open) {
    if (!begin_dialog("confirm sandbox", "Open this game in Sandbox?", open, {460, 156}))
        return false;
    paragraph(
        "Sandbox shows every secret, so the game will be marked as assisted. It stays here to be "
        "finished.",
        kDim);
    ImGui::Spacing();
    const bool by_key =
        !ImGui::GetIO().NavVisible && (ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
                                       ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false));
    const bool agreed = button("Open it anyway", {"Enter"}, Look::Primary) || by_key;
    ImGui::SameLine();
    if (button("Keep playing", {"Esc"}) || agreed) {
        open = false;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return agreed;
}

bool draw_hand_over(Seat seat, const std::string& name, const Box& box) {
    const Colour colour = seat_colour(seat);
    fill_gradient(box, blend(kPanel, colour, 0.04F), blend(kPanel, colour, 0.2F), px(12));
    Box column = centred(box, {box.GetWidth(), px(290)});
    const ImVec2 centre = cut_top(column, px(120)).GetCenter();
    paint_seat_mark(seat, centre, px(104), faded(colour, 0.25F));
    paint_seat_mark(seat, centre, px(68), colour);
    paint_text(cut_top(column, px(60)), "Pass the screen to " + name,
               {kText, {Face::Bold, 36}, Align::Centre});
    paint_text(cut_top(column, px(30)), "Everyone else, look away: what comes next is secret.",
               {kDim, {Face::Regular, 18}, Align::Centre});
    const Box ready = centred(column, {px(260), px(48)});
    const bool pressed = hot_spot("Ready", ready);
    fill(ready, ImGui::IsItemHovered() ? blend(colour, kText, 0.25F) : colour, px(8));
    paint_text(ready, "Ready (Space)", {kBackdrop, {Face::Bold, 20}, Align::Centre});
    return pressed || board_key(ImGuiKey_Space) || enter_key();
}

}  // namespace borough::ui
