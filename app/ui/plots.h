#pragma once

#include <span>

#include "app/ui/paint.h"

namespace borough::ui {

/// A chart's axes and grid, which take up that size from the cursor, and the means to draw on them.
class Plot {
public:
    struct Axis {
        double min = 0;
        double max = 1;
        /// Ticks fall on whole numbers, or are written in per cent.
        bool whole = false;
        bool percent = false;
        const char* title = nullptr;
    };

    Plot(ImVec2 size, const Axis& x, const Axis& y);

    /// The part inside the axes.
    const Box& area() const { return area_; }
    ImVec2 at(double x, double y) const;
    /// The value on the x axis under the mouse.
    double mouse_x() const;
    /// These two are cut to the area.
    Box box(double left, double bottom, double right, double top) const;
    void line(std::span<const double> xs, std::span<const double> ys, Colour colour) const;

private:
    Axis x_;
    Axis y_;
    Box area_;
};

}  // namespace borough::ui
