#pragma once

#include <array>

#include "app/ui/paint.h"
#include "engine/games/borough/state.h"

namespace borough::ui::borough_board {

/// What one borough scores, as a board announces it.
struct PointsShown {
    /// The seat with the larger army.
    Seat holder = kNobody;
    std::array<int, 2> points{};
    /// Stands in place of the points if it is not empty: "tied", or "?".
    std::string word = {};
    /// The points may be others, if this is the hidden base.
    bool in_doubt = false;
};

PointsShown points_shown(const battle::Rules& rules, int borough, const battle::Side& first,
                         const battle::Side& second);
/// Centred in the box, with each seat's points in its colour: the larger army's, then any of the
/// other's.
void paint_points(const PointsShown& shown, const Box& box, Font font, float opacity = 1);
/// " ×3" after a borough's name, if its weight counts.
std::string weight_suffix(const battle::Rules& rules, int borough);

}  // namespace borough::ui::borough_board
