#pragma once

#include <string_view>

#include "app/ui/art.h"

// Each village's colour, emblem and landscape.

namespace borough::ui::borough_board {

struct Village {
    enum class Land : std::uint8_t { Leaf, Sand, Cloud, Stone, Mist };

    /// The five classic keys have their own looks. Any other borough gets a star and a new colour.
    Village(std::string_view key, int borough);

    Land land;
    Colour colour;
    /// 0 for the land's own emblem.
    int star_points = 0;
};

void paint_emblem(const Village& village, ImVec2 centre, float radius);
void paint_landscape(const Village& village, const Box& box);
/// The five villages side by side, for the start screen.
void paint_poster(const Box& box);

}  // namespace borough::ui::borough_board
