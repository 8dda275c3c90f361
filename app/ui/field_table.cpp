#include "app/ui/field_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr float kRowHeight = 22;
constexpr Font kFieldFont{Face::Regular, 14};

/// Fields such as those of every tile of a map come last, so that they bury nothing.
constexpr int kLargeFamily = 24;

/// A run of fields such as `first.army.*`.
struct Group {
    int first = 0;
    int count = 0;
};

std::span<const std::string> stem(const Field& field) {
    return std::span(field.path).first(field.path.size() - 1);
}

class TablePainter {
public:
    explicit TablePainter(const FieldTableData& data) : data_(data) {}

    std::optional<FieldEdit> draw() {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(4), px(2)});
        std::vector<Group> rows;
        std::map<std::string_view, int> family_sizes;
        for (const Field& field : data_.fields)
            family_sizes[field.path[0]] += field.path.size() == 2 ? 1 : 0;
        std::vector<int> last_chips;
        bool first_chip = true;
        for (int at = 0; at < std::ssize(data_.fields); ++at) {
            const Field& field = data_.fields[at];
            if (field.path.size() < 3 && family_sizes[field.path[0]] > kLargeFamily) {
                last_chips.push_back(at);
            } else if (field.path.size() < 3) {
                draw_chip(at, std::exchange(first_chip, false));
            } else if (!rows.empty() &&
                       std::ranges::equal(stem(field), stem(data_.fields[rows.back().first]))) {
                ++rows.back().count;
            } else {
                rows.push_back({at, 1});
            }
        }
        if (!rows.empty()) draw_rows(rows);
        for (const int at : last_chips)
            draw_chip(at, at == last_chips[0] ||
                              data_.fields[at].path[0] != data_.fields[at - 1].path[0]);
        ImGui::PopStyleVar();
        return edit_;
    }

private:
    void draw_chip(int at, bool starts_line) {
        const Field& field = data_.fields[at];
        const std::string name = field.name();
        const float label = std::ceil(measure(name, kFieldFont).x) + px(5);
        const float value = std::max(
            px(28),
            std::ceil(measure(shown_reading(field, data_.readings[at]), kFieldFont).x) + px(12));
        if (!starts_line) flow(label + value, px(12));
        ImGui::Dummy({label, px(kRowHeight)});
        paint_text(last_box(), name, {kDim, kFieldFont});
        draw_cell(at, {{last_box().Max.x, last_box().Min.y}, last_box().Max + ImVec2{value, 0}});
    }

    void draw_rows(const std::vector<Group>& rows) {
        float label = 0;
        int widest = 1;
        for (const Group& row : rows) {
            label = std::max(
                label, std::ceil(measure(join(stem(data_.fields[row.first]), "."), kFieldFont).x));
            widest = std::max(widest, row.count);
        }
        const float room = free_space().GetWidth() - label - px(4);
        const int across = std::clamp(static_cast<int>(room / px(28)), 1, widest);
        const float width = std::floor(std::min(px(76), room / static_cast<float>(across)));
        for (int from = 0; from < widest; from += across) {
            const Group* titled = nullptr;
            for (const Group& row : rows) {
                if (from >= row.count) continue;
                const auto same_key = [&](int column) {
                    return data_.fields[row.first + column].path.back() ==
                           data_.fields[titled->first + column].path.back();
                };
                const int to = std::min(row.count, from + across);
                if (titled == nullptr || titled->count != row.count || !same_key(from)) {
                    titled = &row;
                    Box titles = take_row(px(kRowHeight));
                    cut_left(titles, label + px(4));
                    for (int column = from; column < to; ++column) {
                        paint_text(cut_left(titles, width),
                                   data_.fields[row.first + column].shown_key(),
                                   {kDim, {Face::Regular, 13}, Align::Centre});
                    }
                }
                Box line = take_row(px(kRowHeight));
                paint_text(cut_left(line, label + px(4)), join(stem(data_.fields[row.first]), "."),
                           {kDim, kFieldFont});
                for (int column = from; column < to; ++column)
                    draw_cell(row.first + column, inset(cut_left(line, width), px(1), 0));
            }
        }
    }

    void draw_cell(int at, const Box& box) {
        const Field& field = data_.fields[at];
        const Reading reading = data_.readings[at];
        const bool editable = data_.editable && field.editable && reading.known();
        const bool changed = !data_.before.empty() && data_.before[at] != reading;
        const IdScope scope(at);
        ImGui::PushItemFlag(ImGuiItemFlags_NoNav, !editable);
        if (hot_spot(field.name(), box) && editable) ImGui::OpenPopup("edit");
        ImGui::PopItemFlag();
        if (editable) fill(box, ImGui::IsItemHovered() ? kHovered : kRaised, px(4));
        if (changed) fill(box, faded(kAccent, 0.3F), px(4));
        paint_text(box, shown_reading(field, reading),
                   {reading.known() ? kText : kDim, kFieldFont, Align::Centre});
        tooltip(fmt::format(
            "{}\n{}{}{}", field.shown_name(), field.help,
            changed ? "\nBefore the last step: " + shown_reading(field, data_.before[at]) : "",
            editable ? "\nClick to edit." : ""));
        if (!ImGui::BeginPopup("edit")) return;
        paragraph(field.shown_name(), kDim, kSmall, px(400));
        if (const auto text = edit_field("New value", field, reading.value, px(130)))
            edit_ = {at, *text};
        ImGui::EndPopup();
    }

    const FieldTableData& data_;
    std::optional<FieldEdit> edit_;
};

}  // namespace

std::optional<std::string> edit_field(const std::string& label, const Field& field, int value,
                                      float width) {
    const Control control{field.help, "", width};
    if (field.labels.empty())
        return stepper(label, {value, field.min, field.max}, field.text(value), control);
    const auto picked =
        choose(label, field.label_aliases.empty() ? field.labels : field.label_aliases,
               value - field.min, control);
    return picked ? std::optional(field.labels[*picked]) : std::nullopt;
}

std::optional<FieldEdit> draw_field_table(const FieldTableData& data) {
    return TablePainter(data).draw();
}

}  // namespace borough::ui
