#include "app/balance/charts.h"

#include <algorithm>
#include <vector>

#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr ImVec2 kCardMargin{12, 7};
constexpr float kCardTitle = 22;

using CardRow = std::vector<const Chart*>;

/// Rows of up to that many cards. A long list of names has a row of its own, after the others.
std::vector<CardRow> card_rows(std::span<const Chart> charts, int columns) {
    constexpr std::size_t kLongList = 14;
    CardRow small;
    std::vector<CardRow> wide;
    for (const Chart& chart : charts) {
        if (chart.named && chart.bars.size() > kLongList) {
            wide.push_back({&chart});
        } else {
            small.push_back(&chart);
        }
    }
    std::vector<CardRow> rows;
    for (std::size_t at = 0; at < small.size(); ++at) {
        if (at == 0 || (small.size() - at) % columns == 0) rows.emplace_back();
        rows.back().push_back(small[at]);
    }
    rows.insert(rows.end(), wide.begin(), wide.end());
    return rows;
}

void draw_card(const Chart& chart, const Box& box, CardClicks& clicks) {
    fill(box, kRaised);
    Box inside = inset(box, px(kCardMargin.x), px(kCardMargin.y));
    Box title = cut_top(inside, px(kCardTitle));
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        box.Contains(ImGui::GetMousePos())) {
        ImGui::SetCursorScreenPos(cut_right(title, px(32)).Min);
        if (link("PNG", "Save this chart as a picture.")) clicks.picture = chart.title;
    }
    tooltip(title, chart.help + (chart.sample > 0 ? " It comes from a sample of the games." : ""));
    cut_left(title, px(8) + paint_text(title, chart.title, {kText, {Face::Bold, 15}}));
    const std::string unit =
        unit_words(chart) + (chart.sample > 0 ? ", in " + counted(chart.sample, "game") : "");
    const Font small{Face::Regular, 13};
    paint_text(title, measure(unit, small).x < title.GetWidth() ? unit : unit_words(chart),
               {kDim, small});
    if (const ChartBar* bar = draw_bar_chart(chart, inside)) clicks.game = bar->example;
}

}  // namespace

CardClicks draw_chart_cards(std::span<const Chart> charts) {
    CardClicks clicks;
    Box space = free_space();
    const int columns = std::clamp(static_cast<int>(space.GetWidth() / px(330)), 1, 3);
    const std::vector<CardRow> rows = card_rows(charts, columns);
    const float gap = px(kGap);
    const float even = (space.GetHeight() + gap - px(6)) / static_cast<float>(rows.size()) - gap;
    for (const CardRow& row : rows) {
        // A row that is not full gives the spare room to its first card.
        const float pitch = (space.GetWidth() + gap) / static_cast<float>(columns);
        const auto width_of = [&](const Chart* chart) {
            const int spare = chart == row.front() ? columns - static_cast<int>(row.size()) : 0;
            return pitch * static_cast<float>(1 + spare) - gap;
        };
        float height = std::min(even, px(320));
        for (const Chart* chart : row) {
            height = std::max(
                height, px(kCardTitle + 2 * kCardMargin.y) +
                            bar_chart_height(*chart, width_of(chart) - px(2 * kCardMargin.x)));
        }
        ImVec2 corner = space.Min;
        for (const Chart* chart : row) {
            const IdScope scope(static_cast<int>(chart - charts.data()));
            draw_card(*chart, {ImFloor(corner), ImFloor(corner + ImVec2{width_of(chart), height})},
                      clicks);
            corner.x += width_of(chart) + gap;
        }
        space.Min.y += height + gap;
    }
    ImGui::SetCursorScreenPos({space.Min.x, space.Min.y - gap});
    ImGui::Dummy({0, 0});
    return clicks;
}

}  // namespace borough::ui
