#pragma once

#include "app/ui/art.h"
#include "engine/games/morix/content.h"

// The colours, symbols and colonists of the colony.

namespace borough::ui::morix_board {

inline constexpr Colour kNight = rgb(0x1A1626);
inline constexpr Colour kGold = rgb(0xF2C95C);
inline constexpr Colour kPale = rgb(0xF4F1EA);
inline constexpr Colour kShortage = rgb(0x7A2630);

/// From -1 to 1 across a square box.
inline Sketch square_sketch(const Box& box) {
    return {box.GetCenter(), box.GetHeight() / 2};
}

Colour counter_colour(Quantity type);
Colour job_colour(int job);
/// Fills a square box.
void paint_symbol(Quantity type, const Box& box);
/// `feet` is where it stands. `stride` from -1 to 1 swings its legs and its tool.
void paint_colonist(ImVec2 feet, float height, int job, float stride);

}  // namespace borough::ui::morix_board
