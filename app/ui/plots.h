#pragma once

#include <implot.h>

#include "app/ui/paint.h"

namespace borough::ui {

/// A plot with fixed axes and no menus, for as long as it lives. Draw only if it is `shown`.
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

    Plot(const char* id, ImVec2 size, const Axis& x, const Axis& y);
    ~Plot();
    Plot(const Plot&) = delete;
    Plot& operator=(const Plot&) = delete;

    bool shown() const { return shown_; }
    static Box area();
    static Box box(double left, double bottom, double right, double top);

private:
    bool shown_;
};

}  // namespace borough::ui
