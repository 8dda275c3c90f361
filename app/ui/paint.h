#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "app/ui/theme.h"

// Drawing at a place in the current window. Text here is never a format string or a widget
// identity.

namespace borough::ui {

using Box = ImRect;

enum class Align : std::uint8_t { Left, Centre, Right };

struct Ink {
    Colour colour = kText;
    Font font = kBody;
    Align align = Align::Left;
};

ImVec2 measure(std::string_view text, Font font = kBody);
/// One line, centred in the box's height. Text that is too wide shrinks a little, then ends in
/// dots. Returns the width that it took.
float paint_text(const Box& box, std::string_view text, const Ink& ink = {});
/// The height of text that is wrapped at that width.
float wrapped_height(std::string_view text, float width, Font font = kBody);
/// Legible text, with a line break wherever it wraps at that width.
std::string with_line_breaks(std::string_view text, float width, Font font);
/// Wrapped, from the top of the box. Text that is too long shrinks, then its last line ends in
/// dots. Returns the height that it took.
float paint_wrapped(const Box& box, std::string_view text, const Ink& ink = {});

void fill(const Box& box, Colour colour, float rounding = px(kRounding));
void outline(const Box& box, Colour colour, float rounding = px(kRounding),
             float weight = px(1.5F));
void dashed_line(ImVec2 from, ImVec2 to, Colour colour);
/// A seat's own shape, so that colour is never the only difference.
void paint_seat_mark(Seat seat, ImVec2 centre, float size, Colour colour, bool solid = true);

enum class Icon : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    Plus,
    Minus,
    Tick,
    Cross,
    Copy,
    Branch,
    Folder
};
void paint_icon(Icon icon, ImVec2 centre, Colour colour, float size = px(10));

// These cut a strip off a box and return it. The box also loses the `gap` beside the strip.
Box cut_top(Box& box, float height, float gap = 0);
Box cut_bottom(Box& box, float height, float gap = 0);
Box cut_left(Box& box, float width, float gap = 0);
Box cut_right(Box& box, float width, float gap = 0);
Box inset(const Box& box, float across, float down);
/// A box of that size at the middle of another, or around a point.
Box centred(const Box& in, ImVec2 size);
Box around(ImVec2 centre, ImVec2 size);
/// One of `count` cells that fill the area in that many rows, in reading order.
Box grid_cell(const Box& area, int index, int count, int rows, ImVec2 gap);
/// What is left of the current window, from the cursor.
Box free_space();

}  // namespace borough::ui
