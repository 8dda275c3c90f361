#pragma once

#include <cstdint>

#include "app/ui/paint.h"

namespace borough::ui {

/// Keeps a click that was meant for one screen from acting on the next: one that comes too soon for
/// the new screen to have been seen, or that goes on a run of clicks on one spot.
class ClickGuard {
public:
    /// Call before any widget in that area.
    void filter(const Box& area, double now);
    /// Call after them, with a number that differs from one screen to the next.
    void follow(std::uint64_t screen, double now);
    /// Whether a click might still be ignored.
    bool is_up(double now) const;

private:
    std::uint64_t screen_ = 0;
    double changed_at_ = 0;
    /// No click has been let through to this screen yet.
    bool fresh_ = false;
    ImVec2 pressed_;
    double pressed_at_ = -1;
};

}  // namespace borough::ui
