#pragma once

#include <imgui.h>

#include <cstdint>

#include "engine/core/move.h"

// Every colour, font and base size of the dashboard.

namespace borough::ui {

using Colour = ImU32;

constexpr Colour rgb(std::uint32_t hex) {
    return IM_COL32(hex >> 16U, hex >> 8U & 0xFFU, hex & 0xFFU, 0xFFU);
}

inline constexpr Colour kBackdrop = rgb(0x14161A);
inline constexpr Colour kPanel = rgb(0x1D2027);
inline constexpr Colour kRaised = rgb(0x272B34);
inline constexpr Colour kHovered = rgb(0x333945);
inline constexpr Colour kMuted = rgb(0x454C5C);
inline constexpr Colour kText = rgb(0xE9ECF2);
inline constexpr Colour kDim = rgb(0x969DAD);
inline constexpr Colour kAccent = rgb(0x4FA0FF);
/// Marks whatever the user has forced: overrides, edits and cheats.
inline constexpr Colour kForced = rgb(0xE8C65C);
inline constexpr Colour kDanger = rgb(0xFF7A7A);
inline constexpr Colour kGood = rgb(0x62CF8E);

/// Bars that belong to no seat.
inline constexpr Colour kPlotted = rgb(0x9B8FE8);

/// kDim for anyone who is no seat.
Colour seat_colour(Seat seat);
Colour faded(Colour colour, float opacity);
Colour blend(Colour from, Colour to, float share);

enum class Face : std::uint8_t { Regular, Bold, Code };
/// Its size is in unscaled pixels.
struct Font {
    Face face = Face::Regular;
    float size = 16;
};
inline constexpr Font kBody{};
inline constexpr Font kStrong{Face::Bold};
inline constexpr Font kSmall{Face::Regular, 14};
inline constexpr Font kCaption{Face::Bold, 12.5F};
inline constexpr Font kTitle{Face::Bold, 19};

ImFont* font_face(Face face);

/// Unscaled pixels to real ones.
float px(float length);
inline constexpr float kGap = 8;
inline constexpr float kPadding = 12;
inline constexpr float kRounding = 6;

/// Creates the ImGui context with the fonts. A program has one at a time.
class UiContext {
public:
    UiContext();
    ~UiContext();
    UiContext(const UiContext&) = delete;
    UiContext& operator=(const UiContext&) = delete;
};

/// Call between frames.
void apply_theme(float scale);

}  // namespace borough::ui
