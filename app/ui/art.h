#pragma once

#include <initializer_list>
#include <span>

#include "app/ui/paint.h"

// Shapes and motion for boards that are drawn in code.

namespace borough::ui {

/// Draws in its own units: `origin` is (0, 0), and `unit` is the size of (1, 1) on the screen.
class Sketch {
public:
    Sketch(ImVec2 origin, float unit) : Sketch(origin, {unit, unit}) {}
    Sketch(ImVec2 origin, ImVec2 unit) : origin_(origin), unit_(unit) {}

    ImVec2 at(ImVec2 point) const { return origin_ + point * unit_; }
    /// A sketch within this one: its origin is at `point`, and its unit is `scale` of this one's.
    Sketch inner(ImVec2 point, float scale) const { return {at(point), unit_ * scale}; }
    /// Any simple polygon, in either direction.
    void shape(std::span<const ImVec2> points, Colour colour) const;
    void shape(std::initializer_list<ImVec2> points, Colour colour) const {
        shape(std::span(points), colour);
    }
    /// A shape that is the same on either side of x = 0, from the corners of one half in order.
    void mirrored(std::initializer_list<ImVec2> half, Colour colour) const;
    // Radii, roundings and weights are in the vertical unit.
    void disc(ImVec2 centre, float radius, Colour colour) const;
    void oval(ImVec2 centre, ImVec2 radii, Colour colour) const;
    void ring(ImVec2 centre, float radius, Colour colour, float weight) const;
    void block(ImVec2 low, ImVec2 high, Colour colour, float rounding = 0) const;
    void line(std::span<const ImVec2> points, Colour colour, float weight) const;
    void line(std::initializer_list<ImVec2> points, Colour colour, float weight) const {
        line(std::span(points), colour, weight);
    }

private:
    ImVec2 origin_;
    ImVec2 unit_;
};

void fill_gradient(const Box& box, Colour top, Colour bottom, float rounding = 0);

/// Keeps drawing inside a box for as long as it lives.
class Clip {
public:
    explicit Clip(const Box& box) {
        ImGui::GetWindowDrawList()->PushClipRect(box.Min, box.Max, true);
    }
    ~Clip() { ImGui::GetWindowDrawList()->PopClipRect(); }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
};

/// Text on a pill around a point. Returns the pill.
Box paint_tag(ImVec2 centre, std::string_view text, Colour face, Colour ink,
              Font font = {Face::Bold, 13});

/// A hotkey, drawn as a key so that it is not taken for a value. A wide box also says "key".
void paint_key(const Box& box, std::string_view key);

/// From 0 to 1, quick at first and slow at the end.
float ease_out(float progress);
/// A fixed scatter from 0 to 1, for placing stars and the like.
float speckle(int index, int aspect);
/// Paper that falls over a box as `progress` goes from 0 to 1.
void paint_confetti(const Box& box, float progress);

// Signs that several games use. Each reaches from -1 to 1 about its pen's origin.
void paint_heart(const Sketch& pen, Colour colour);
void paint_bolt(const Sketch& pen, Colour colour);
void paint_star(const Sketch& pen, Colour colour, int points = 5);

}  // namespace borough::ui
