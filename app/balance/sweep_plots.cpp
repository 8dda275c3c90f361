#include "app/balance/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <array>
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/lab/statistics.h"

namespace borough::ui {
namespace {

constexpr Font kTick{Face::Regular, 13};

/// Empty if no game counts.
std::optional<double> value_in(const Sweep& sweep, const SweepCell& cell) {
    if (cell.figures.empty() || cell.figures[0].count == 0) return std::nullopt;
    return sweep.figures[0].value_of(cell.figures[0]);
}

/// The lowest and the highest value, or nothing if there is none.
std::optional<Interval> extent(const Sweep& sweep, const std::vector<SweepCell>& cells) {
    std::optional<Interval> all;
    for (const SweepCell& cell : cells) {
        if (const auto value = value_in(sweep, cell))
            all = all ? Interval{std::min(all->low, *value), std::max(all->high, *value)}
                      : Interval{*value, *value};
    }
    return all;
}

/// Where the present value lies, counted in cells. A number may lie between two.
std::optional<float> present_place(const Axis& axis, const Setup& present) {
    const std::string now = axis.present(present);
    const auto at =
        std::ranges::find(axis.values, now, [](const Value& value) { return value_text(value); });
    if (at != axis.values.end()) return static_cast<float>(at - axis.values.begin());
    if (!axis.is_numeric() || now.empty()) return std::nullopt;
    const double number = to_decimal(now).value_or(0);
    for (std::size_t next = 1; next < axis.values.size(); ++next) {
        const double low = to_decimal(value_text(axis.values[next - 1])).value_or(0);
        const double high = to_decimal(value_text(axis.values[next])).value_or(0);
        if (low < number && number < high)
            return static_cast<float>(next - 1) + static_cast<float>((number - low) / (high - low));
    }
    return std::nullopt;
}

/// The columns and rows of a plot, counted from the left and from the bottom.
struct Grid {
    Box area;
    std::size_t columns;
    std::size_t rows;

    Box cell(std::size_t column, std::size_t row) const {
        const ImVec2 size =
            area.GetSize() / ImVec2{static_cast<float>(columns), static_cast<float>(rows)};
        const ImVec2 corner{area.Min.x + size.x * static_cast<float>(column),
                            area.Max.y - size.y * static_cast<float>(row + 1)};
        return {corner, corner + size};
    }
    ImVec2 centre(ImVec2 place) const {
        const Box first = cell(0, 0);
        return first.GetCenter() + first.GetSize() * ImVec2{place.x, -place.y};
    }
    std::size_t under(ImVec2 point) const {
        const auto place = [](float share, std::size_t count) {
            return std::min(count - 1, static_cast<std::size_t>(std::max(0.0F, share) *
                                                                static_cast<float>(count)));
        };
        return place((point.x - area.Min.x) / area.GetWidth(), columns) * rows +
               place((area.Max.y - point.y) / area.GetHeight(), rows);
    }
};

void paint_ticks(const Grid& grid, const Axis& axis, bool upright, const Box& strip) {
    float widest = 0;
    for (const Value& value : {axis.values.front(), axis.values.back()})
        widest = std::max(widest, measure(axis.value_words(value), kTick).x);
    const ImVec2 size = grid.cell(0, 0).GetSize();
    const float room = upright ? px(20) : widest + px(14);
    const auto every = static_cast<std::size_t>(room / (upright ? size.y : size.x)) + 1;
    for (std::size_t at = 0; at < axis.values.size(); at += every) {
        const ImVec2 centre = grid.cell(at, at).GetCenter();
        const float half = std::max(room, size.x) / 2;
        const Box box =
            upright ? Box{{strip.Min.x, centre.y - px(8)}, {strip.Max.x - px(6), centre.y + px(8)}}
                    : Box{{centre.x - half, strip.Min.y}, {centre.x + half, strip.Max.y}};
        paint_text(box, axis.value_words(axis.values[at]),
                   {kDim, kTick, upright ? Align::Right : Align::Centre});
    }
}

/// Between the seats' colours around an even share, and otherwise from dark to bright.
struct Shades {
    Shades(const FigureTitle& figure, Interval values) : even(figure.even), ends(values) {
        if (!even) return;
        const double reach = std::max({0.02, *even - values.low, values.high - *even});
        ends = {*even - reach, *even + reach};
    }
    /// From 0 to 1, or from -1 to 1 around an even share.
    float strength(double value) const {
        const double from = even.value_or(ends.low);
        return static_cast<float>((value - from) / std::max(ends.high - from, 1e-9));
    }
    Colour colour(double value) const {
        const float lean = strength(value);
        return blend(kHovered, even ? seat_colour(lean > 0 ? 0 : 1) : kPlotted, std::abs(lean));
    }

    std::optional<double> even;
    Interval ends;
};

void paint_legend(const FigureTitle& figure, const Shades& shades, Box& row) {
    constexpr int kSteps = 40;
    const double low = shades.even ? std::max(0.0, shades.ends.low) : shades.ends.low;
    const double high = shades.even ? std::min(1.0, shades.ends.high) : shades.ends.high;
    cut_right(row, paint_text(row, figure.text(high), {kDim, kTick, Align::Right}) + px(6));
    for (int step = kSteps; step >= 0; --step)
        fill(inset(cut_right(row, px(3)), 0, px(8)),
             shades.colour(low + (high - low) * step / kSteps), 0);
    cut_right(row, px(6));
    cut_right(row, paint_text(row, figure.text(low), {kDim, kTick, Align::Right}) + px(12));
}

void paint_heat_map(const Grid& grid, const Sweep& sweep, const std::vector<SweepCell>& cells,
                    const Shades& shades) {
    const ImVec2 size = grid.cell(0, 0).GetSize();
    const bool roomy = size.x > px(40) && size.y > px(18);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Box box =
            inset(grid.cell(at / grid.rows, at % grid.rows), roomy ? 1 : 0, roomy ? 1 : 0);
        if (const auto value = value_in(sweep, cells[at])) {
            fill(box, shades.colour(*value), 0);
            if (roomy)
                paint_text(box, sweep.figures[0].text(*value),
                           {std::abs(shades.strength(*value)) > 0.6F ? kBackdrop : kText, kTick,
                            Align::Centre});
        } else if (!cells[at].illegal.empty()) {
            fill(box, kBackdrop, 0);
            if (roomy) paint_text(box, "illegal", {kDim, kTick, Align::Centre});
        }
    }
}

/// An upright axis with round ends.
struct Scale {
    Scale(const FigureTitle& figure, Interval values, const Box& plot) : area(plot) {
        const bool is_share = figure.form == FigureTitle::Form::Share;
        const double margin = std::max({(values.high - values.low) * 0.05, is_share ? 0.005 : 0.05,
                                        std::abs(values.high) * 0.01});
        low = values.low >= 0 ? std::max(0.0, values.low - margin) : values.low - margin;
        high = is_share ? std::min(1.0, values.high + margin) : values.high + margin;
        const double rough = (high - low) / 5;
        const double power = std::pow(10.0, std::floor(std::log10(rough)));
        step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
        low = std::floor(low / step) * step;
        high = std::ceil(high / step - 1e-9) * step;
    }
    float height_of(double value) const {
        return area.Max.y - area.GetHeight() * static_cast<float>(std::clamp(
                                                   (value - low) / (high - low), 0.0, 1.0));
    }

    Box area;
    double low = 0;
    double high = 0;
    double step = 0;
};

void paint_scale(const FigureTitle& figure, const Scale& scale, const Box& strip) {
    const Box& area = scale.area;
    for (int tick = 0; tick <= std::lround((scale.high - scale.low) / scale.step); ++tick) {
        const double value = scale.low + tick * scale.step;
        const float height = std::round(scale.height_of(value));
        fill({{area.Min.x, height}, {area.Max.x, height + px(1)}}, kHovered, 0);
        paint_text({{strip.Min.x, height - px(8)}, {strip.Max.x - px(6), height + px(8)}},
                   figure.form == FigureTitle::Form::Share
                       ? percent(value, scale.step < 0.01 ? 1 : 0)
                       : fmt::format("{:.6g}", std::round(value * 1e6) / 1e6 + 0.0),
                   {kDim, kTick, Align::Right});
    }
    if (!figure.even || *figure.even < scale.low || *figure.even > scale.high) return;
    const float even = std::round(scale.height_of(*figure.even));
    fill({{area.Min.x, even}, {area.Max.x, even + px(1)}}, kDim, 0);
}

void paint_line(const Grid& grid, const Sweep& sweep, const std::vector<SweepCell>& cells,
                Interval values, const Box& strip) {
    const FigureTitle& figure = sweep.figures[0];
    std::vector<std::optional<Estimate>> estimates;
    for (const SweepCell& cell : cells) {
        const auto& estimate = estimates.emplace_back(sweep.estimate(cell, 0));
        if (estimate && std::isfinite(estimate->interval.high))
            values = {std::min(values.low, estimate->interval.low),
                      std::max(values.high, estimate->interval.high)};
    }
    const Scale scale(figure, values, grid.area);
    paint_scale(figure, scale, strip);
    const Colour colour = figure.even ? seat_colour(0) : kPlotted;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    std::optional<std::array<ImVec2, 3>> last;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (!cells[at].illegal.empty()) fill(grid.cell(at, 0), faded(kBackdrop, 0.7F), 0);
        if (!estimates[at]) {
            last.reset();
            continue;
        }
        const auto [value, band] = *estimates[at];
        const float across = grid.cell(at, 0).GetCenter().x;
        const std::array<ImVec2, 3> here{{{across, scale.height_of(band.high)},
                                          {across, scale.height_of(value)},
                                          {across, scale.height_of(band.low)}}};
        if (!sweep.space.axes()[0].is_numeric() || cells.size() == 1) {
            list.AddLine(here[0], here[2], faded(colour, 0.4F), px(6));
        } else if (last) {
            list.AddQuadFilled((*last)[0], here[0], here[2], (*last)[2], faded(colour, 0.25F));
            list.AddLine((*last)[1], here[1], colour, px(2));
        }
        if (cells.size() <= 100) paint_seat_mark(0, here[1], px(8), colour);
        last = here;
    }
}

void mark_present(const Grid& grid, const std::vector<Axis>& axes, const Setup& present) {
    const std::optional<float> across = present_place(axes[0], present);
    const std::optional<float> up = axes.size() > 1 ? present_place(axes[1], present) : 0.0F;
    if (!across || !up) return;
    const ImVec2 centre = grid.centre({*across, *up});
    if (axes.size() > 1) {
        outline(around(centre, ImMax(grid.cell(0, 0).GetSize(), {px(6), px(6)})), kText, 0,
                px(2.5F));
        return;
    }
    dashed_line({centre.x, grid.area.Min.y}, {centre.x, grid.area.Max.y}, kDim);
    const float middle = std::min(centre.x, grid.area.Max.x - px(36));
    paint_text(around({middle, grid.area.Min.y - px(10)}, {px(100), px(16)}), "present rules",
               {kDim, kTick, Align::Centre});
}

std::string cell_story(const Sweep& sweep, const SweepCell& cell, std::size_t at) {
    const std::string title = sweep.space.words(at);
    if (!cell.illegal.empty()) return title + "\nIllegal: " + cell.illegal;
    if (cell.tally.games == 0) return title + "\nNot played yet.";
    const FigureTitle& figure = sweep.figures[0];
    const std::optional<Estimate> estimate = sweep.estimate(cell, 0);
    return fmt::format("{}\n{}: {}.\nClick to adopt these rules.", title, figure.label,
                       estimate ? fmt::format("{} ({}), over {}", figure.text(estimate->value),
                                              figure.text(estimate->interval),
                                              counted(cell.figures[0].count, "game"))
                                : "no game counts");
}

}  // namespace

std::optional<std::size_t> draw_sweep(const Sweep& sweep, const std::vector<SweepCell>& cells,
                                      const Setup& present, const Box& box) {
    const std::vector<Axis>& axes = sweep.space.axes();
    const FigureTitle& figure = sweep.figures[0];
    const bool is_map = axes.size() > 1;
    const std::optional<Interval> values = extent(sweep, cells);
    const Shades shades(figure, values.value_or(Interval{0, 1}));
    Box area = inset(box, 0, px(2));
    Box title = cut_top(area, px(26));
    if (is_map && values) paint_legend(figure, shades, title);
    cut_left(title, px(8) + paint_text(title, figure.label, {kText, {Face::Bold, 15}}));
    paint_text(title,
               is_map ? axes[1].label + " runs upwards. The present rules are outlined."
                      : "with its 95% interval",
               {kDim, kTick});
    cut_top(area, px(is_map ? 6 : 20));
    paint_text(cut_bottom(area, px(20)), axes.empty() ? "" : axes[0].label,
               {kDim, kSmall, Align::Centre});
    const Box below = cut_bottom(area, px(22));
    const Box beside = cut_left(area, px(is_map && !axes[1].is_numeric() ? 92 : 52));
    cut_right(area, px(10));
    if (axes.empty() || area.GetWidth() < 1 || area.GetHeight() < 1) return std::nullopt;
    const Grid grid{area, axes[0].values.size(), is_map ? axes[1].values.size() : 1};
    paint_ticks(grid, axes[0], false, below);
    if (is_map) {
        paint_ticks(grid, axes[1], true, beside);
        paint_heat_map(grid, sweep, cells, shades);
    } else {
        paint_line(grid, sweep, cells, values.value_or(Interval{0, 1}), beside);
    }
    mark_present(grid, axes, present);
    const bool clicked = hot_spot("Sweep plot", area);
    const bool is_hovered = ImGui::IsItemHovered() && area.Contains(ImGui::GetMousePos());
    ImGui::SetCursorScreenPos({box.Min.x, box.Max.y - px(8)});
    ImGui::Dummy({0, 0});
    if (!is_hovered) return std::nullopt;
    const std::size_t at = grid.under(ImGui::GetMousePos());
    outline(grid.cell(at / grid.rows, at % grid.rows), is_map ? kText : kMuted, 0);
    show_tooltip(cell_story(sweep, cells[at], at));
    return clicked ? std::optional(at) : std::nullopt;
}

}  // namespace borough::ui
