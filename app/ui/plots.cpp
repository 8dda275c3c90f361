#include "app/ui/plots.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "app/ui/art.h"

namespace borough::ui {
namespace {

constexpr Font kAxisFont{Face::Regular, 13};
constexpr float kLabelHeight = 17;

struct Tick {
    double value;
    std::string text;
};

double span_of(const Plot::Axis& axis) {
    return std::max(axis.max - axis.min, 1e-9);
}

/// At 1, 2 or 5 times a power of ten, no closer than `spacing`.
std::vector<Tick> ticks_of(const Plot::Axis& axis, float length, float spacing) {
    const double least =
        std::max(span_of(axis) * spacing / std::max(length, spacing), axis.whole ? 1.0 : 0.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    double step = 10 * power;
    for (const double factor : {5, 2, 1}) {
        if (factor * power >= least) step = factor * power;
    }
    std::vector<Tick> ticks;
    for (auto tick = static_cast<std::int64_t>(std::ceil(axis.min / step - 1e-9));; ++tick) {
        const double value = static_cast<double>(tick) * step;
        if (value > axis.max + step * 1e-9) return ticks;
        ticks.push_back({value, axis.percent ? fmt::format("{:.6g}%", value * 100)
                                             : fmt::format("{:.9g}", value)});
    }
}

/// It is written level in the middle of `area`, where nothing clips it, and then turned and moved.
void paint_upright(std::string_view text, const Box& area, const Box& place) {
    ImDrawList* const canvas = ImGui::GetWindowDrawList();
    const int first = canvas->VtxBuffer.Size;
    const Box level = centred(area, {place.GetHeight(), place.GetWidth()});
    paint_text(level, text, {kDim, kAxisFont, Align::Centre});
    ImGui::ShadeVertsTransformPos(canvas, first, canvas->VtxBuffer.Size, ImFloor(level.GetCenter()),
                                  0, -1, ImFloor(place.GetCenter()));
}

}  // namespace

Plot::Plot(ImVec2 size, const Axis& x, const Axis& y) : x_(x), y_(y) {
    ImGui::Dummy(ImMax(size, {px(40), px(30)}));
    const Box whole{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    area_ = inset(whole, px(4), px(6));
    const Box below = cut_bottom(area_, px(x.title != nullptr ? kLabelHeight : 0));
    const Box labels = cut_bottom(area_, px(kLabelHeight));
    const Box beside = cut_left(area_, px(y.title != nullptr ? kLabelHeight + 2 : 0));
    const std::vector<Tick> levels = ticks_of(y, area_.GetHeight(), px(24));
    float widest = 0;
    for (const Tick& tick : levels) widest = std::max(widest, measure(tick.text, kAxisFont).x);
    const Box figures = cut_left(area_, std::ceil(widest) + 1, px(6));
    for (const Tick& tick : levels) {
        const float level = std::floor(at(x.min, tick.value).y);
        fill({{area_.Min.x, level}, {area_.Max.x, level + 1}}, faded(kHovered, 0.7F), 0);
        paint_text(around({figures.GetCenter().x, level}, {figures.GetWidth(), px(kLabelHeight)}),
                   tick.text, {kDim, kAxisFont, Align::Right});
    }
    for (const Tick& tick : ticks_of(x, area_.GetWidth(), px(x.whole && x.max < 1000 ? 34 : 64))) {
        const Box label = around({at(tick.value, y.min).x, labels.GetCenter().y + px(2)},
                                 {measure(tick.text, kAxisFont).x + 2, labels.GetHeight()});
        if (label.Max.x <= whole.Max.x + px(4))
            paint_text(label, tick.text, {kDim, kAxisFont, Align::Centre});
    }
    if (x.title != nullptr)
        paint_text({{area_.Min.x, below.Min.y}, below.Max}, x.title,
                   {kDim, kAxisFont, Align::Centre});
    if (y.title != nullptr) paint_upright(y.title, area_, beside);
}

ImVec2 Plot::at(double x, double y) const {
    return {area_.Min.x + area_.GetWidth() * static_cast<float>((x - x_.min) / span_of(x_)),
            area_.Max.y - area_.GetHeight() * static_cast<float>((y - y_.min) / span_of(y_))};
}

double Plot::mouse_x() const {
    return x_.min +
           span_of(x_) * (ImGui::GetMousePos().x - area_.Min.x) / std::max(area_.GetWidth(), 1.0F);
}

Box Plot::box(double left, double bottom, double right, double top) const {
    Box box{at(left, top), at(right, bottom)};
    box.ClipWithFull(area_);
    return box;
}

void Plot::line(std::span<const double> xs, std::span<const double> ys, Colour colour) const {
    std::vector<ImVec2> points;
    for (std::size_t index = 0; index < xs.size(); ++index) {
        // A long run has many points to a pixel.
        const ImVec2 point = at(xs[index], ys[index]);
        if (points.empty() || index + 1 == xs.size() || ImLengthSqr(point - points.back()) >= 2)
            points.push_back(point);
    }
    const Clip clip(area_);
    Sketch({}, 1).line(points, colour, px(2));
}

}  // namespace borough::ui
