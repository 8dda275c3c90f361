#pragma once

#include "app/boards/share_wars/context.h"

// The figures beside the grid.

namespace borough::ui::share_wars_board {

/// A card for each seat, with its cash and worth.
void paint_players(const Context& context, Box row);
/// A row for each corporation: its size, price and holders, and the buttons that found, buy and
/// sell.
void draw_exchange(const Context& context, Box box);
/// Every seat's worth after each turn so far.
void draw_worth_graph(const Context& context, Box box);

}  // namespace borough::ui::share_wars_board
