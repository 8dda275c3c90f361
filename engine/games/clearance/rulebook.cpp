#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/games/clearance/game.h"

namespace borough::clearance {

Rulebook Clearance::rulebook() const {
    const auto endings = [&](Ending kind) {
        return std::ranges::count(story().pages, kind, &Page::ending);
    };
    return {{"The story",
             fmt::format("Read a page, then pick what you do. “{}” has {}, with {} and {}.",
                         story().title, counted(story().size(), "page"),
                         counted(endings(Ending::Win), "winning ending"),
                         counted(endings(Ending::Loss), "losing ending"))},
            {"Credits and clones",
             fmt::format("You start with {} and {}. Clones are lives, and the one that you are "
                         "using counts. A choice's effects come first: if they leave you with "
                         "no credits or no clones, you lose, wherever it was leading.",
                         counted(rules_.credits, "credit"), counted(rules_.clones, "clone"))},
            {"Your file",
             "What you pick up, learn and become is kept on file. A choice may require some of "
             "it, or credits or clones, and is not shown unless you qualify. A choice shows "
             "its price, but keeps its other effects to itself."},
            {"Gambles",
             "A choice with a percentage works that often. Otherwise something else happens, "
             "usually to you. On some pages you can only go on, and chance picks the way." +
                 (rules_.luck == 0
                      ? ""
                      : fmt::format(" The odds shown include {:+} points of luck.", rules_.luck))},
            {"Getting nowhere",
             fmt::format("You also lose on a page that offers no choice, or by coming back to "
                         "pages that you have seen more than {} in all.",
                         counted(rules_.patience, "time"))},
            {"Score", fmt::format("Your credits, {} for each clone, and the ending's points.",
                                  kPointsForClone)}};
}

}  // namespace borough::clearance
