#pragma once

#include "app/boards/purrs/desk.h"

namespace borough::ui::purrs_board {

/// Start: the next cat, the prebuilt decks, and the cards to put in or take out. Returns the card
/// under the mouse, or kNone.
int draw_deck_screen(const Desk& desk, Box box);

}  // namespace borough::ui::purrs_board
