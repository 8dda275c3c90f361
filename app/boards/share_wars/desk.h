#pragma once

#include "app/boards/board.h"
#include "engine/games/share_wars/game.h"

namespace borough::ui::share_wars_board {

/// What every part of the board draws from, for one frame.
struct Desk {
    Session& session;
    Scene& scene;
    const shares::ShareWars& game;
    const shares::Rules& rules;
    const shares::View& view;
    const shares::Market& market;

    /// Whose hand is on show: the viewer's, or with everything revealed the mover's.
    Seat holder() const { return view.viewer >= 0 ? view.viewer : market.mover; }
    std::string why_not(Move move) const {
        return why_not_now(session, game.refusal(market, view.hands, move));
    }
    bool may(Move move) const { return why_not(move).empty(); }
    /// Placing the tile, or discarding it if it cannot be placed.
    Move move_for(int tile) const {
        using shares::Verb;
        return make_move(effect_of(rules, market, tile).playable() ? Verb::Place : Verb::Discard,
                         tile);
    }
    void play(Move move) const { session.play({move}); }
};

}  // namespace borough::ui::share_wars_board
