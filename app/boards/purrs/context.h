#pragma once

#include <algorithm>

#include "app/boards/board.h"
#include "engine/games/purrs/game.h"

namespace borough::ui::purrs_board {

using namespace purrs;

inline constexpr Colour kPaper = rgb(0xFBF5E9);
inline constexpr Colour kPencil = rgb(0x2A2530);
inline constexpr Colour kWell = rgb(0x242831);

/// How far each motion has come, from 0 to 1.
struct Motion {
    /// The latest exchange of cards.
    float clash = 1;
    /// A fight's opening, or a new cat's entrance.
    float entrance = 1;
    /// The card that was drawn last, or kNone.
    int drawn = kNone;

    /// Whether the blows of the latest exchange have landed.
    bool landed() const { return clash >= 0.3F; }
};

struct Context : BoardContext<Purrs> {
    const Content& content;
    const Run& run;
    Motion motion;
    /// 1 for a board of the usual size.
    float zoom = 1;

    const Cat& cat() const { return content.cats[run.cat]; }
    /// Lengths follow the zoom. Text shrinks only half as fast, to stay readable.
    float size(float length) const { return px(length * zoom); }
    Font font(float points, Face face = Face::Regular) const {
        return {face, std::max(11.5F, points * std::max(zoom, (1 + zoom) / 2))};
    }
    Font bold(float points) const { return font(points, Face::Bold); }
};

}  // namespace borough::ui::purrs_board
