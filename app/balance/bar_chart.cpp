#include "app/balance/charts.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

using Shape = FigureKind::Shape;
constexpr Font kBarLabel{Face::Regular, 12.5F};

std::string figure_text(const Chart& chart, double value, int decimals) {
    return chart.shape == Shape::Means ? fmt::format("{:.{}f}", value, decimals + 1)
                                       : percent(value, decimals);
}

std::string bar_story(const Chart& chart, const ChartBar& bar) {
    const auto [value, interval] = bar.estimate;
    std::string text =
        fmt::format("{}: {} ({} to {}), over {}.", bar.label, figure_text(chart, value, 2),
                    figure_text(chart, interval.low, 2), figure_text(chart, interval.high, 2),
                    counted(bar.games, "game"));
    return bar.example == kNoGame
               ? text
               : fmt::format("{}\nClick to open game {} in the Sandbox.", text, bar.example);
}

/// Neighbouring bars with one label share it, and labels that would collide are left out.
void paint_labels(const Chart& chart, const Box& row) {
    const float width = row.GetWidth() / static_cast<float>(chart.bars.size());
    float widest = 0;
    for (const ChartBar& bar : chart.bars)
        widest = std::max(widest, measure(bar.label, kBarLabel).x + px(6));
    const std::size_t group =
        chart.bars.size() > 1 && chart.bars[0].label == chart.bars[1].label ? 2 : 1;
    const float span = width * static_cast<float>(group);
    const auto every = static_cast<std::size_t>(std::min(widest, px(54)) / span) + 1;
    for (std::size_t at = every / 2 * group; at < chart.bars.size(); at += every * group) {
        const float half = span * static_cast<float>(every) / 2;
        const float centre = std::min(row.Min.x + width * static_cast<float>(at) + span / 2,
                                      row.Max.x - measure(chart.bars[at].label, kBarLabel).x / 2);
        paint_text({{centre - half, row.Min.y}, {centre + half, row.Max.y}}, chart.bars[at].label,
                   {kDim, kBarLabel, Align::Centre});
    }
}

constexpr float kListRow = 18;
constexpr float kListColumn = 280;
constexpr float kUprightHeight = 106;

bool is_list(const Chart& chart, float width) {
    const float each = width / static_cast<float>(chart.bars.size());
    return chart.named && std::ranges::any_of(chart.bars, [&](const ChartBar& bar) {
               return measure(bar.label, kBarLabel).x + px(4) > each;
           });
}

int list_rows(const Chart& chart, float width) {
    const int columns = std::max(1, static_cast<int>(width / px(kListColumn)));
    return (static_cast<int>(chart.bars.size()) + columns - 1) / columns;
}

/// Makes the bar a button, and returns its colour.
Colour bar_control(const Chart& chart, const ChartBar& bar, const Box& area,
                   const ChartBar*& clicked) {
    const IdScope scope(static_cast<int>(&bar - chart.bars.data()));
    if (hot_spot(chart.title + ": " + bar.label, area) && bar.example != kNoGame) clicked = &bar;
    if (ImGui::IsItemHovered() || ImGui::IsItemFocused()) tooltip(bar_story(chart, bar));
    const Colour colour = bar.seat >= 0 ? seat_colour(bar.seat) : kPlotted;
    return ImGui::IsItemHovered() ? blend(colour, kText, 0.35F) : colour;
}

const ChartBar* draw_bar_list(const Chart& chart, const Box& box, double highest) {
    const int rows = list_rows(chart, box.GetWidth());
    const int columns = (static_cast<int>(chart.bars.size()) + rows - 1) / rows;
    const float gap = px(36);
    float labels = 0;
    for (const ChartBar& bar : chart.bars)
        labels = std::max(labels, measure(bar.label, kBarLabel).x + px(8));
    const ImVec2 pitch{(box.GetWidth() + gap) / static_cast<float>(columns),
                       std::min(px(26), box.GetHeight() / static_cast<float>(rows))};
    const ChartBar* clicked = nullptr;
    for (int at = 0; at < std::ssize(chart.bars); ++at) {
        const ChartBar& bar = chart.bars[at];
        const int column = at / rows;
        const ImVec2 corner =
            box.Min + pitch * ImVec2{static_cast<float>(column), static_cast<float>(at % rows)};
        Box row{corner, corner + pitch - ImVec2{gap, 0}};
        const Colour colour = bar_control(chart, bar, row, clicked);
        if (!ImGui::IsItemVisible()) continue;
        paint_text(cut_left(row, std::min(labels, row.GetWidth() * 0.55F)), bar.label,
                   {kDim, kBarLabel});
        paint_text(cut_right(row, px(46)),
                   bar.games > 0 ? figure_text(chart, bar.estimate.value, 1) : "none",
                   {bar.games > 0 ? kText : kDim, kBarLabel, Align::Right});
        const auto span = [&](double from, double to, float half) -> Box {
            const auto across = [&](double value) {
                return row.Min.x +
                       row.GetWidth() * static_cast<float>(std::clamp(value / highest, 0.0, 1.0));
            };
            return {{across(from), row.GetCenter().y - half},
                    {across(to), row.GetCenter().y + half}};
        };
        fill(span(0, highest, pitch.y * 0.32F), faded(kText, 0.05F), px(2));
        if (bar.games == 0) continue;
        fill(span(0, bar.estimate.value, pitch.y * 0.32F), colour, px(2));
        const Box interval = span(bar.estimate.interval.low, bar.estimate.interval.high, px(0.75F));
        if (interval.GetWidth() > px(3)) fill(interval, kText, 0);
    }
    return clicked;
}

const ChartBar* draw_upright_bars(const Chart& chart, Box box, double highest) {
    cut_top(box, px(16));
    const bool shows_values = box.GetWidth() / static_cast<float>(chart.bars.size()) >
                              px(chart.shape == Shape::Means ? 29 : 40);
    Box axis = cut_left(box, px(shows_values ? 0 : 34));
    paint_labels(chart, cut_bottom(box, px(18)));
    const auto height_of = [&](double value) {
        return box.Max.y -
               box.GetHeight() * static_cast<float>(std::clamp(value / highest, 0.0, 1.0));
    };
    const double guide = chart.shape == Shape::WinRates ? 0.5 : highest;
    if (!shows_values) {
        paint_text({{axis.Min.x, height_of(guide) - px(8)},
                    {axis.Max.x - px(3), height_of(guide) + px(8)}},
                   figure_text(chart, guide, 0), {kDim, kBarLabel, Align::Right});
    }
    const Box whole = box;
    const float width = box.GetWidth() / static_cast<float>(chart.bars.size());
    const ChartBar* clicked = nullptr;
    for (const ChartBar& bar : chart.bars) {
        const Box column = cut_left(box, width);
        const Colour colour = bar_control(chart, bar, column, clicked);
        const float gap = std::max(width * 0.1F, (width - px(64)) / 2);
        const Box shape{{column.Min.x + gap, height_of(bar.estimate.value)},
                        {column.Max.x - gap, column.Max.y}};
        fill(shape, colour, std::min(px(2), width / 5));
        const float centre = column.GetCenter().x;
        float top = height_of(bar.estimate.interval.high);
        if (bar.games > 0 && height_of(bar.estimate.interval.low) - top > px(3))
            fill({{centre - px(0.75F), top},
                  {centre + px(0.75F), height_of(bar.estimate.interval.low)}},
                 kText, 0);
        if (chart.shape == Shape::WinRates && top > height_of(guide) &&
            top < height_of(guide) + px(17))
            top = height_of(guide);
        if (shows_values && bar.games > 0) {
            paint_text({{column.Min.x, top - px(17)}, {column.Max.x, top}},
                       figure_text(chart, bar.estimate.value, 1),
                       {kText, kBarLabel, Align::Centre});
        }
    }
    if (chart.shape == Shape::WinRates || !shows_values) {
        dashed_line({whole.Min.x, height_of(guide)}, {whole.Max.x, height_of(guide)},
                    faded(kText, 0.25F));
    }
    return clicked;
}

}  // namespace

float bar_chart_height(const Chart& chart, float width) {
    return px(is_list(chart, width) ? kListRow * static_cast<float>(list_rows(chart, width))
                                    : kUprightHeight);
}

const ChartBar* draw_bar_chart(const Chart& chart, Box box) {
    double highest = chart.shape == Shape::WinRates ? 0.6 : 1e-6;
    for (const ChartBar& bar : chart.bars) highest = std::max(highest, bar.estimate.value);
    return is_list(chart, box.GetWidth()) ? draw_bar_list(chart, box, highest)
                                          : draw_upright_bars(chart, box, highest);
}

}  // namespace borough::ui
