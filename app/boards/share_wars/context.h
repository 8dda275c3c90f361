#pragma once

#include "app/boards/board.h"
#include "engine/games/share_wars/game.h"

namespace borough::ui::share_wars_board {

struct Context : BoardContext<shares::ShareWars> {
    const shares::Rules& rules;
    const shares::Market& market;

    /// Whose hand is on show: the viewer's, or with everything revealed the mover's.
    Seat holder() const { return view.viewer >= 0 ? view.viewer : market.mover; }
    Move move_for(int tile) const { return game.move_for_tile(market, tile); }
};

}  // namespace borough::ui::share_wars_board
