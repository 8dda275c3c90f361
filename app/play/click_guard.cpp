#include "app/play/click_guard.h"

#include <utility>

namespace borough::ui {
namespace {

constexpr double kSecondsToSee = 0.25;
/// The longest pause within a run of clicks, and how far the hand may stray in it.
constexpr double kSecondsInRun = 0.5;
constexpr float kSameSpot = 10;

void swallow_press() {
    ImGui::SetKeyOwner(ImGuiKey_MouseLeft, ImGui::GetID("click guard"),
                       ImGuiInputFlags_LockUntilRelease);
}

}  // namespace

void ClickGuard::filter(const Box& area, double now) {
    const ImVec2 mouse = ImGui::GetMousePos();
    if (!ImGui::GetIO().MouseClicked[ImGuiMouseButton_Left] || !area.Contains(mouse)) return;
    const bool in_run = now < pressed_at_ + kSecondsInRun &&
                        ImLengthSqr(mouse - pressed_) < px(kSameSpot) * px(kSameSpot);
    pressed_ = mouse;
    pressed_at_ = now;
    fresh_ = fresh_ && (in_run || now < changed_at_ + kSecondsToSee);
    if (fresh_) swallow_press();
}

void ClickGuard::follow(std::uint64_t screen, double now) {
    if (std::exchange(screen_, screen) == screen) return;
    changed_at_ = now;
    fresh_ = true;
    // A press that began on the old screen must not end as a click on the new.
    if (ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] && now < pressed_at_ + kSecondsInRun) {
        ImGui::ClearActiveID();
        swallow_press();
    }
}

bool ClickGuard::is_up(double now) const {
    return fresh_ && (now < changed_at_ + kSecondsToSee || now < pressed_at_ + kSecondsInRun);
}

}  // namespace borough::ui
