#pragma once

#include "app/ui/art.h"

// The pieces on the Play board. Each stands on `foot`.

namespace borough::ui::borough_board {

enum class Figure : std::uint8_t {
    /// A reinforcement, in a helmet.
    Soldier,
    /// One of the secret opening, in a hood.
    Hooded,
    /// However many the viewer cannot see.
    Unknown
};

/// Its shield has the seat's own shape.
void paint_figure(Figure figure, Seat seat, ImVec2 foot, float height, float opacity = 1);
void paint_base_flag(Seat seat, ImVec2 foot, float height);

}  // namespace borough::ui::borough_board
