#pragma once

#include <array>

#include "app/boards/share_wars/parts.h"

namespace borough::ui::share_wars_board {

/// The grid. New tiles drop onto it, and a new owner's colour spreads out from the tile that did
/// it.
class City {
public:
    /// `lit` is a tile to point out, or kNoTile.
    void draw(const Context& context, const Box& space, int lit);

private:
    struct Plot {
        shares::Cell now = shares::kEmpty;
        shares::Cell before = shares::kEmpty;
        double changed_at = -1;
    };

    void follow(const Context& context);
    void draw_empty(const Context& context, int tile, const Box& box, bool lit) const;
    void paint_plot(const Context& context, int tile, const Box& box) const;

    std::array<Plot, shares::kMaxTiles> plots_;
    bool begun_ = false;
};

}  // namespace borough::ui::share_wars_board
