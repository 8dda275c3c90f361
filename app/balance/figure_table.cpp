#include "app/balance/figure_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/balance/controls.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr Font kFine{Face::Regular, 12.5F};

std::string entry_story(const FigureTitle& figure, const FigureRow::Entry& entry,
                        const std::string& baseline) {
    std::string story =
        fmt::format("{}: {}, over {}. Its 95% interval is {}.", figure.label,
                    figure.text(entry.estimate->value), counted(entry.games, "game"),
                    figure.text(entry.estimate->interval));
    if (!entry.contrast) return story;
    return story + fmt::format("\nThat is {} against {}, {} the {} that chance could give.",
                               figure.change_text(entry.contrast->value), baseline,
                               entry.contrast->is_beyond_chance() ? "beyond" : "within",
                               figure.text(entry.contrast->margin));
}

void paint_entry(const FigureTitle& figure, const FigureRow::Entry& entry, Box cell) {
    const bool differs = entry.contrast && entry.contrast->is_beyond_chance();
    if (differs) mark_difference(cell);
    Box line = cut_top(cell, px(20));
    cut_left(line, px(6) + paint_text(line, figure.text(entry.estimate->value),
                                      {kText, differs ? kStrong : kBody}));
    if (differs)
        paint_text(line, figure.change_text(entry.contrast->value),
                   {blend(kPlotted, kText, 0.45F), {Face::Bold, 13}});
    paint_text(cell, figure.text(entry.estimate->interval), {kDim, kFine});
}

}  // namespace

void mark_difference(const Box& cell) {
    fill(inset(cell, -px(4), 0), faded(kPlotted, 0.2F), px(4));
}

FigureTable::FigureTable(std::size_t columns) : columns_(columns) {
    const float width = free_space().GetWidth() - ImGui::GetStyle().ScrollbarSize;
    const auto count = static_cast<float>(std::max<std::size_t>(columns, 1));
    label_width_ = std::round(std::clamp(width / (count + 1.2F), px(104), px(240)));
    column_width_ = std::floor(std::min((width - label_width_) / count, px(320)));
}

std::vector<Box> FigureTable::row(const std::string& label, const std::string& help,
                                  float height) const {
    const float label_room = label_width_ - px(10);
    Box rest =
        take_row(std::max(height, std::min(wrapped_height(label, label_room, kSmall), px(56))));
    if (!label.empty())
        fill({{rest.Min.x, rest.Min.y - px(3)}, {rest.Max.x, rest.Min.y - px(3) + 1}}, kRaised, 0);
    Box name = cut_left(rest, label_width_);
    tooltip(name, help);
    cut_right(name, px(10));
    paint_wrapped({name.Min + ImVec2{0, px(2)}, name.Max + ImVec2{0, px(2)}}, label,
                  {kDim, kSmall});
    std::vector<Box> cells;
    cells.reserve(columns_);
    for (std::size_t column = 0; column < columns_; ++column)
        cells.push_back(inset(cut_left(rest, column_width_), px(6), 0));
    return cells;
}

void FigureTable::text_row(const std::string& label, const Names& texts, const Ink& ink,
                           bool marks_changes) const {
    float height = px(18);
    for (const std::string& text : texts)
        height =
            std::clamp(wrapped_height(text, column_width_ - px(12), ink.font), height, px(110));
    std::vector<Box> cells = row(label, "", height + px(2));
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (wrapped_height(texts[at], cells[at].GetWidth(), ink.font) > height)
            tooltip(cells[at], texts[at]);
        cut_top(cells[at], px(2));
        paint_wrapped(
            cells[at], texts[at],
            {marks_changes && at > 0 && texts[at] == texts[0] ? kDim : ink.colour, ink.font});
    }
}

void FigureTable::figure_row(const FigureRow& figures, const Names& names,
                             const std::vector<bool>& pending) const {
    const FigureTitle& figure = figures.figure;
    const std::vector<Box> cells = row(figure.label, figure.help, px(36));
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const FigureRow::Entry& entry = figures.entries[at];
        if (entry.estimate) {
            paint_entry(figure, entry, cells[at]);
            if (cells[at].Contains(ImGui::GetMousePos()))
                tooltip(cells[at], entry_story(figure, entry, names[0]));
        } else {
            paint_text(cells[at], pending[at] ? "…" : "none", {kDim, kSmall});
            tooltip(cells[at],
                    pending[at] ? "Not played yet." : "No game counts towards this figure.");
        }
    }
}

void draw_figures(const Lab& lab, const FigureTable& table, const std::vector<FigureRow>& rows,
                  const Names& names, const std::vector<bool>& pending, Names& more) {
    for (const FigureRow& row : rows) table.figure_row(row, names, pending);
    if (lab.posed != nullptr) return;
    if (const auto added = pick_figure("Add a figure", "Add a figure…", *lab.setup.game,
                                       {"Any figure that Results shows."}, {kDim});
        added && std::ranges::count(more, added->name) == 0)
        more.push_back(added->name);
    if (more.empty()) return;
    ImGui::SameLine();
    if (button("Only the usual figures", {}, Look::Quiet)) more.clear();
}

}  // namespace borough::ui
