#pragma once

#include "app/boards/purrs/bout.h"

namespace borough::ui::purrs_board {

/// Start: the next cat, the prebuilt decks, and the cards to put in or take out. Returns the card
/// under the mouse, or kNone.
int draw_deck_screen(const Bout& bout, Box box);

}  // namespace borough::ui::purrs_board
