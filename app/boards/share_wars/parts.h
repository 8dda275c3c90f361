#pragma once

#include <string>

#include "app/boards/board.h"
#include "app/ui/art.h"
#include "engine/games/share_wars/game.h"
#include "engine/games/share_wars/rules.h"

namespace borough::ui::share_wars_board {

struct Context : BoardContext<shares::ShareWars> {
    const shares::Rules& rules;
    const shares::Market& market;

    /// Whose hand is on show: the viewer's, or with everything revealed the mover's.
    Seat holder() const { return view.viewer >= 0 ? view.viewer : market.mover; }
    Move move_for(int tile) const { return game.move_for_tile(market, tile); }
};

// The parts of the board that keep nothing between frames.

// dialogs.cpp: neither blocks the window, so that Sandbox can step through them.
/// The ranking, every holder's answer so far, and what each choice would yield.
void draw_merger(const Context& context, const Box& space);
/// The seats by their final worth.
void paint_result(const Context& context, const Box& space);

// exchange.cpp: the figures beside the grid.
/// A card for each seat, with its worth and cash.
void paint_players(const Context& context, Box row);
/// A row for each corporation: its size, price and holders, and the buttons that found, buy and
/// sell.
void draw_exchange(const Context& context, Box box);
/// Every seat's worth after each turn so far.
void draw_worth_graph(const Context& context, Box box);

// logos.cpp
Colour firm_colour(int firm);
/// The logo on a tile of the corporation's colour.
void paint_firm_tile(int firm, const Box& box, float opacity = 1);
/// A skyline of the seven corporations, for the start screen.
void paint_poster(const Box& box);

// words.cpp
/// What the user is to do, or what is going on.
std::string prompt_words(const Context& context);
/// What a newcomer needs to know at this moment, or anyone once the end may be declared.
std::string guidance_words(const Context& context);
/// What has happened since the holder's last turn: as much of the weightiest as fits that width.
std::string news_words(const Context& context, float width, Font font);
std::string next_step_words(const Context& context);

}  // namespace borough::ui::share_wars_board
