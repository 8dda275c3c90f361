#pragma once

#include "app/boards/liberatia/context.h"

namespace borough::ui::liberatia_board {

/// One line for each part of a chance, and its total.
std::string explain_chance(const Chance& chance, Side side);
/// The chance as a bar, with a colour for each part that raises it.
void paint_chance_bar(const Box& box, const Chance& chance, Side side);

}  // namespace borough::ui::liberatia_board
