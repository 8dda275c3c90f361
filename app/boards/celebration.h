#pragma once

#include <optional>

#include "app/boards/board.h"

namespace borough::ui {

inline constexpr double kConfettiSeconds = 3;

/// The fanfare and the confetti at the end of a game in Play. A game that had ended when it was
/// first seen gets neither.
class Celebration {
public:
    /// Call each frame. `ended` is whether the result is on show.
    void follow(bool ended, bool won, Scene& scene);
    void paint(const Box& box, Scene& scene) const;

private:
    bool going_ = false;
    std::optional<double> won_at_;
};

}  // namespace borough::ui
