#pragma once

#include "app/boards/clearance/figures.h"

namespace borough::ui::clearance_board {

/// A page's illustration, from its scene, figure, colour and sign. The citizen walks in as `entry`
/// goes from 0 to 1.
void paint_picture(const Box& box, const clearance::Page& page, Mood mood, float entry);
/// A rubber stamp at a slant, which comes down as `progress` goes from 0 to 1.
void paint_stamp(ImVec2 centre, std::string_view word, Colour colour, float size, float progress);
void paint_poster(const Box& box);

}  // namespace borough::ui::clearance_board
