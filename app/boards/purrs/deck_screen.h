#pragma once

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// Start: the next cat, the prebuilt decks, and the cards to put in or take out. Returns the card
/// under the mouse, or kNone.
int draw_deck_screen(const Context& context, Box box);

}  // namespace borough::ui::purrs_board
