#pragma once

#include <vector>

#include "app/ui/paint.h"
#include "engine/games/clearance/story.h"

namespace borough::ui::clearance_board {

/// The story's graph laid out in rows, so that every link that closes no loop leads downwards.
/// Lengths are in unscaled pixels at full zoom.
struct Chart {
    static constexpr ImVec2 kCell{132, 58};
    static constexpr ImVec2 kLabel{116, 28};

    explicit Chart(const clearance::Story& story);

    /// By page: its centre, and the pages that it leads to, each once.
    std::vector<ImVec2> places;
    std::vector<std::vector<int>> exits;
    Box bounds;
};

}  // namespace borough::ui::clearance_board
