#include "engine/games/clearance/rulebook.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/clearance/game.h"

namespace borough::clearance {

Rulebook rulebook(const AnyGame& any) {
    const Rules& rules = typed_game<Clearance>(any).rules();
    Rulebook book;
    const auto endings = [&](Ending kind) {
        return std::ranges::count(rules.story().pages, kind, &Page::ending);
    };
    book.push_back({"The story",
                    fmt::format("Read a page, then pick what you do. “{}” has {}, with {} and {}.",
                                rules.story().title, counted(rules.story().size(), "page"),
                                counted(endings(Ending::Win), "winning ending"),
                                counted(endings(Ending::Loss), "losing ending"))});
    book.push_back(
        {"Credits and clones",
         fmt::format("You start with {} and {}. Clones are lives, and the one that you are "
                     "using counts. A choice's effects come first: if they leave you with "
                     "no credits or no clones, you lose, wherever it was leading.",
                     counted(rules.credits, "credit"), counted(rules.clones, "clone"))});
    book.push_back(
        {"Your file",
         "What you pick up, learn and become is kept on file. A choice may require some of "
         "it, or credits or clones, and is not shown unless you qualify. A choice shows "
         "its price, but keeps its other effects to itself."});
    book.push_back(
        {"Gambles",
         "A choice with a percentage works that often. Otherwise something else happens, "
         "usually to you. On some pages you can only go on, and chance picks the way." +
             (rules.luck == 0
                  ? ""
                  : fmt::format(" The odds shown include {:+} points of luck.", rules.luck))});
    book.push_back(
        {"Getting nowhere",
         fmt::format("You also lose on a page that offers no choice, or by coming back to "
                     "pages that you have seen more than {} in all.",
                     counted(rules.patience, "time"))});
    book.push_back(
        {"Score", fmt::format("Your credits, {} for each clone, and the ending's points.",
                              kPointsForClone)});
    return book;
}

}  // namespace borough::clearance
