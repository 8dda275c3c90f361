#pragma once

#include "app/ui/art.h"
#include "engine/games/clearance/story.h"

// The people and things of the pictures. Each stands on (0, 0), and a person is about 50 tall.

namespace borough::ui::clearance_board {

inline constexpr Colour kSoot = rgb(0x1C1A22);
inline constexpr Colour kLinen = rgb(0xF6F0E0);
inline constexpr Colour kBrass = rgb(0xE9BE4F);

/// A picture's inks, all mixed from one colour as on a cheap poster.
struct Palette {
    explicit Palette(Colour colour);

    Colour glow;
    Colour light;
    Colour base;
    Colour shade;
    Colour dark;
};

/// `Laden` is anxious, with a parcel.
enum class Mood : std::uint8_t { Anxious, Laden, Glad, Beaten };

/// Facing right. `stoop` goes from 0, upright, to 1. `stride` swings the legs.
void paint_citizen(const Sketch& pen, float stoop, float stride, Mood mood);
/// A head in a jar, about 20 tall.
void paint_jar(const Sketch& pen, bool full);
/// Facing left.
void paint_cast(const Sketch& pen, clearance::Cast cast, const Palette& inks);

}  // namespace borough::ui::clearance_board
