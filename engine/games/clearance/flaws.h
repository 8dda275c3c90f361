#pragma once

#include <string>
#include <vector>

#include "engine/games/clearance/game.h"

namespace borough::clearance {

struct StoryFlaw {
    int line = 0;
    /// The page to look at, or kNone.
    int page = kNone;
    std::string text;
};

/// Broken links, unreachable nodes and endings, dead ends and choices never offered, by line. What
/// play can reach depends on the starting credits and clones.
std::vector<StoryFlaw> story_flaws(const Clearance& game);

}  // namespace borough::clearance
