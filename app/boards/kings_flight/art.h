#pragma once

#include "app/ui/art.h"
#include "engine/games/kings_flight/state.h"

// The pictures of King's Flight. Each fills the square from (0, 0) to (1, 1) of its sketch, and
// tall ones rise a little above it.

namespace borough::ui::kings_flight_board {

inline constexpr Colour kGold = rgb(0xF4CB55);
inline constexpr Colour kHeart = rgb(0xF0565F);
inline constexpr Colour kMagic = rgb(0xC58CF5);
inline constexpr Colour kNight = rgb(0x11141F);

/// The slab of a tile and what grows on it. `place` varies the details.
void paint_land(const Sketch& sketch, flight::Land land, flight::Place place);
void paint_fog(const Sketch& sketch, flight::Place place);
void paint_disaster(const Sketch& sketch, flight::Disaster disaster);
void paint_unit(const Sketch& sketch, flight::Unit unit);
void paint_king(const Sketch& sketch);
void paint_monster(const Sketch& sketch);
void paint_castle(const Sketch& sketch);
void paint_haven(const Sketch& sketch);
void paint_life(const Sketch& sketch, Colour colour);
void paint_coin(const Sketch& sketch);
void paint_spark(const Sketch& sketch);

/// The largest square in the middle of a box.
Sketch square_in(const Box& box);

void paint_poster(const Box& box);

}  // namespace borough::ui::kings_flight_board
