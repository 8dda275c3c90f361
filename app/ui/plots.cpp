#include "app/ui/plots.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace borough::ui {
namespace {

/// Ticks at 1, 2 or 5 times a power of ten, no closer than `spacing`.
void set_up_axis(ImAxis id, const Plot::Axis& axis, float length, float spacing) {
    const double span = std::max(axis.max - axis.min, 1e-9);
    const double least =
        std::max(span * spacing / std::max(length, spacing), axis.whole ? 1.0 : 0.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    double step = 10 * power;
    for (const double factor : {5, 2, 1}) {
        if (factor * power >= least) step = factor * power;
    }
    std::vector<double> ticks;
    std::vector<std::string> texts;
    for (auto tick = static_cast<std::int64_t>(std::ceil(axis.min / step - 1e-9));; ++tick) {
        const double value = static_cast<double>(tick) * step;
        if (value > axis.max + step * 1e-9) break;
        ticks.push_back(value);
        texts.push_back(axis.percent ? fmt::format("{:.6g}%", value * 100)
                                     : fmt::format("{:.9g}", value));
    }
    std::vector<const char*> labels;
    labels.reserve(texts.size());
    for (const std::string& text : texts) labels.push_back(text.c_str());
    const ImPlotAxisFlags grid =
        id == ImAxis_X1 ? ImPlotAxisFlags_NoGridLines : ImPlotAxisFlags_None;
    ImPlot::SetupAxis(id, axis.title, grid | ImPlotAxisFlags_NoMenus | ImPlotAxisFlags_NoHighlight);
    ImPlot::SetupAxisLimits(id, axis.min, axis.min + span, ImPlotCond_Always);
    ImPlot::SetupAxisTicks(id, ticks.data(), static_cast<int>(ticks.size()), labels.data());
}

}  // namespace

Plot::Plot(const char* id, ImVec2 size, const Axis& x, const Axis& y) {
    ImGui::PushFont(font_face(Face::Regular), 13);
    shown_ = ImPlot::BeginPlot(id, size, ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs);
    if (!shown_) return;
    set_up_axis(ImAxis_X1, x, size.x - px(40), px(x.whole && x.max < 1000 ? 34 : 64));
    set_up_axis(ImAxis_Y1, y, size.y - px(30), px(24));
    ImPlot::SetupFinish();
}

Plot::~Plot() {
    if (shown_) ImPlot::EndPlot();
    ImGui::PopFont();
}

Box Plot::area() {
    return {ImPlot::GetPlotPos(), ImPlot::GetPlotPos() + ImPlot::GetPlotSize()};
}

Box Plot::box(double left, double bottom, double right, double top) {
    Box box{ImPlot::PlotToPixels(left, top), ImPlot::PlotToPixels(right, bottom)};
    box.ClipWithFull(area());
    return box;
}

}  // namespace borough::ui
