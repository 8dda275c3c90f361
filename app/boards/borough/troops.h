#pragma once

#include "engine/games/borough/state.h"

namespace borough::ui::borough_board {

/// One seat's soldiers in one borough, as a view knows them.
struct Troops {
    int opening = 0;
    int added = 0;
    /// Found by a scout or given away by a march, and of unknown origin.
    int inferred = 0;
    /// There may be more.
    bool uncertain = false;
    bool base = false;
    /// The seat's last move brought a soldier here.
    bool latest = false;

    int known() const { return opening + added + inferred; }
    /// "3", "3 + ?" or "?".
    std::string text() const;
};

Troops troops_of(const battle::View& view, Seat seat, int borough);

}  // namespace borough::ui::borough_board
