#include "app/balance/sweep_plots.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/lab/report.h"
#include "engine/lab/statistics.h"

namespace borough::ui {
namespace {

constexpr Font kTick{Face::Regular, 13};

double first_wins(const SweepCell& cell) {
    return rate(cell.tally.wins[0], cell.tally.games);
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
        widest = std::max(widest, measure(value_text(value), kTick).x);
    const ImVec2 size = grid.cell(0, 0).GetSize();
    const float room = upright ? px(20) : widest + px(14);
    const auto every = static_cast<std::size_t>(room / (upright ? size.y : size.x)) + 1;
    for (std::size_t at = 0; at < axis.values.size(); at += every) {
        const ImVec2 centre = grid.cell(at, at).GetCenter();
        const float half = std::max(room, size.x) / 2;
        const Box box =
            upright ? Box{{strip.Min.x, centre.y - px(8)}, {strip.Max.x - px(6), centre.y + px(8)}}
                    : Box{{centre.x - half, strip.Min.y}, {centre.x + half, strip.Max.y}};
        paint_text(box, value_text(axis.values[at]),
                   {kDim, kTick, upright ? Align::Right : Align::Centre});
    }
}

void paint_heat_map(const Grid& grid, const std::vector<SweepCell>& cells, double even,
                    double reach) {
    const ImVec2 size = grid.cell(0, 0).GetSize();
    const bool roomy = size.x > px(40) && size.y > px(18);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Box box =
            inset(grid.cell(at / grid.rows, at % grid.rows), roomy ? 1 : 0, roomy ? 1 : 0);
        if (cells[at].tally.games == 0) {
            if (!cells[at].illegal.empty()) fill(box, kBackdrop, 0);
            if (!cells[at].illegal.empty() && roomy)
                paint_text(box, "illegal", {kDim, kTick, Align::Centre});
            continue;
        }
        const double lean = (first_wins(cells[at]) - even) / reach;
        fill(box,
             blend(kHovered, seat_colour(lean > 0 ? 0 : 1), static_cast<float>(std::abs(lean))), 0);
        if (roomy)
            paint_text(box, percent(first_wins(cells[at]), 1),
                       {std::abs(lean) > 0.6 ? kBackdrop : kText, kTick, Align::Centre});
    }
}

void paint_line(const Grid& grid, const std::vector<SweepCell>& cells, double even, double reach,
                const Box& strip) {
    reach = std::ceil(reach * 1.1 * 50) / 50;
    // An axis that would pass 0 runs from 0 to 1 instead.
    const double middle = reach > even ? 0.5 : even;
    if (reach > even) reach = 0.5;
    const auto height_of = [&](double share) {
        return grid.area.GetCenter().y -
               grid.area.GetHeight() / 2 *
                   static_cast<float>(std::clamp((share - middle) / reach, -1.0, 1.0));
    };
    for (const double part : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
        const float height = std::round(height_of(middle + part * reach));
        fill({{grid.area.Min.x, height}, {grid.area.Max.x, height + px(1)}},
             part == 0 && middle == even ? kDim : kHovered, 0);
        paint_text({{strip.Min.x, height - px(8)}, {strip.Max.x - px(6), height + px(8)}},
                   percent(middle + part * reach, 0), {kDim, kTick, Align::Right});
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    std::optional<std::array<ImVec2, 3>> last;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const Tally& tally = cells[at].tally;
        const Interval band = wilson_interval(tally.wins[0], tally.games);
        const float across = grid.cell(at, 0).GetCenter().x;
        const std::array<ImVec2, 3> here{{{across, height_of(band.high)},
                                          {across, height_of(first_wins(cells[at]))},
                                          {across, height_of(band.low)}}};
        if (tally.games > 0 && last) {
            list.AddQuadFilled((*last)[0], here[0], here[2], (*last)[2],
                               faded(seat_colour(0), 0.25F));
            list.AddLine((*last)[1], here[1], seat_colour(0), px(2));
        }
        if (tally.games > 0 && cells.size() <= 100)
            paint_seat_mark(0, here[1], px(7), seat_colour(0));
        if (!cells[at].illegal.empty()) fill(grid.cell(at, 0), faded(kBackdrop, 0.7F), 0);
        last = tally.games > 0 ? std::optional(here) : std::nullopt;
    }
}

std::string cell_story(const Space& space, const SweepCell& cell, std::size_t at) {
    if (!cell.illegal.empty()) return space.title(at) + "\nIllegal: " + cell.illegal;
    if (cell.tally.games == 0) return space.title(at) + "\nNot played yet.";
    return fmt::format("{}\n{} wins {} of {}.\nClick to adopt these rules.", space.title(at),
                       space.base().game->seat_name(0),
                       rate_text(cell.tally.wins[0], cell.tally.games, 2),
                       counted(cell.tally.games, "game"));
}

}  // namespace

std::optional<std::size_t> draw_sweep(const Space& space, const std::vector<SweepCell>& cells,
                                      const Box& box) {
    const std::vector<Axis>& axes = space.axes();
    const bool is_map = axes.size() > 1;
    const double even = even_share(space.base().game->seats());
    double reach = 0.02;
    for (const SweepCell& cell : cells) {
        if (cell.tally.games > 0) reach = std::max(reach, std::abs(first_wins(cell) - even));
    }
    Box area = box;
    Box title = cut_top(area, px(26));
    const std::string seat = space.base().game->seat_name(0);
    if (is_map) {
        cut_right(title,
                  paint_text(title, percent(even + reach, 0), {kDim, kTick, Align::Right}) + px(6));
        for (int step = 20; step >= -20; --step) {
            fill(inset(cut_right(title, px(3)), 0, px(8)),
                 blend(kHovered, seat_colour(step > 0 ? 0 : 1),
                       static_cast<float>(std::abs(step)) / 20),
                 0);
        }
        cut_right(title, px(6));
        paint_text(title, percent(std::max(0.0, even - reach), 0), {kDim, kTick, Align::Right});
    }
    paint_text(title,
               fmt::format("{}'s win rate{}", seat,
                           is_map ? ", with " + axes[1].key + " upwards" : ", with its 95% band"),
               {kText, {Face::Bold, 15}});
    cut_top(area, px(6));
    paint_text(cut_bottom(area, px(20)), axes[0].key, {kDim, kSmall, Align::Centre});
    const Box below = cut_bottom(area, px(22));
    const Box beside =
        cut_left(area, px(is_map && axes[1].parameter->kind == Parameter::Kind::Choice ? 92 : 44));
    cut_right(area, px(10));
    if (area.GetWidth() < 1 || area.GetHeight() < 1) return std::nullopt;
    const Grid grid{area, axes[0].values.size(), is_map ? axes[1].values.size() : 1};
    paint_ticks(grid, axes[0], false, below);
    if (is_map) {
        paint_ticks(grid, axes[1], true, beside);
        paint_heat_map(grid, cells, even, reach);
    } else {
        paint_line(grid, cells, even, reach, beside);
    }
    const bool clicked = hot_spot("Sweep plot", area);
    if (!ImGui::IsItemHovered() || !area.Contains(ImGui::GetMousePos())) return std::nullopt;
    const std::size_t at = grid.under(ImGui::GetMousePos());
    outline(grid.cell(at / grid.rows, at % grid.rows), is_map ? kText : kMuted, 0);
    show_tooltip(cell_story(space, cells[at], at));
    return clicked ? std::optional(at) : std::nullopt;
}

}  // namespace borough::ui
