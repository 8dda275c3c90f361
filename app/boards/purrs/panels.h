#pragma once

#include "app/boards/purrs/bout.h"

namespace borough::ui::purrs_board {

/// The eight states and the ways between them, with the present one lit.
void paint_machine(const Bout& bout, const Box& box);
/// `lit` is the card whose row stands out, or kNone.
void paint_damage_table(const Bout& bout, Box box, int lit);
/// The cats to beat and the score: a list, or a row of faces if the box is low.
void paint_ladder(const Bout& bout, Box box);
/// The cards that the cat has been seen to play, or its pattern for one who sees everything.
void paint_notebook(const Bout& bout, Box box);

}  // namespace borough::ui::purrs_board
