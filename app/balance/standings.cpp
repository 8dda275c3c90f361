#include "app/balance/standings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr float kPlacingHeight = 30;

class StandingsTable {
public:
    StandingsTable(const Tournament& tournament, const Crosstable& table,
                   const std::vector<Placing>& placings)
        : tournament_(tournament), table_(table), placings_(placings) {
        for (const Placing& placing : placings)
            reach_ = std::max(reach_, std::abs(placing.elo) +
                                          (placing.caveat == Caveat::None ? placing.elo_error : 0));
    }

    void draw_titles() const {
        Columns columns = columns_of(take_row(px(22)));
        paint_text(columns.name, "Entrant", {kDim, kSmall});
        paint_text(columns.record, "Won, drawn, lost", {kDim, kSmall});
        paint_text(columns.elo, placings_[0].is_rated ? "Elo, ± 95%" : "Elo, at the end",
                   {kDim, kSmall});
        const float each = columns.matrix.GetWidth() / static_cast<float>(placings_.size());
        for (std::size_t at = 0; has_matrix() && at < placings_.size(); ++at) {
            paint_text(cut_left(columns.matrix, each),
                       each > px(52) ? tournament_.name(placings_[at].entrant)
                                     : std::to_string(placings_[at].rank),
                       {kDim, kSmall, Align::Centre});
        }
    }

    void draw_row(int row) {
        const Placing& placing = placings_[row];
        const IdScope scope(row);
        const Columns columns = columns_of(take_row(px(kPlacingHeight)));
        const ImVec2 next = ImGui::GetCursorScreenPos();
        std::string name = tournament_.name(placing.entrant);
        if (tournament_.has_openings())
            name += ": " + value_text(tournament_.openings.entries[placing.entrant].numbers);
        const auto [wins, draws, losses] = placing.record;
        paint_text(columns.rank, std::to_string(placing.rank), {kDim, kSmall});
        paint_text(columns.name, name);
        paint_text(columns.record, fmt::format("{} · {} · {}", wins, draws, losses),
                   {kDim, kSmall});
        if (placing.caveat != Caveat::None) {
            paint_text(columns.elo, fmt::format("{:+.0f}", placing.elo));
            paint_text(columns.error_bar, caveat_words(placing.caveat),
                       {kDim, kSmall, Align::Centre});
        } else if (placing.is_rated) {
            paint_text(columns.elo,
                       fmt::format("{:+.0f} ± {:.0f}", placing.elo, placing.elo_error));
            paint_error_bar(placing, columns.error_bar);
        }
        if (has_matrix()) draw_meetings(placing.entrant, columns.matrix);
        ImGui::SetCursorScreenPos(next);
        ImGui::Dummy({0, 0});
    }

    std::optional<Meeting> clicked;

private:
    struct Columns {
        Box rank;
        Box name;
        Box record;
        Box elo;
        Box error_bar;
        Box matrix;
    };

    bool has_matrix() const { return !table_.matrix.empty(); }

    Columns columns_of(Box row) const {
        const float width = row.GetWidth();
        return {cut_left(row, px(40)),
                cut_left(row, width * (tournament_.has_openings() ? 0.3F : 0.14F)),
                cut_left(row, px(146)),
                cut_left(row, px(92)),
                cut_left(row, has_matrix() ? width * 0.13F : row.GetWidth()),
                row};
    }

    void paint_error_bar(const Placing& placing, const Box& box) const {
        const ImVec2 middle = box.GetCenter();
        const auto across = [&](double rating) {
            return middle.x + (box.GetWidth() / 2 - px(10)) * static_cast<float>(rating / reach_);
        };
        fill({{middle.x, box.Min.y}, {middle.x + px(1), box.Max.y}}, kHovered, 0);
        paint_seat_mark(0, {across(placing.elo), middle.y}, px(8), kAccent);
        fill({{across(placing.elo - placing.elo_error), middle.y - px(1)},
              {across(placing.elo + placing.elo_error), middle.y + px(1)}},
             kText, 0);
    }

    void draw_meetings(std::size_t one, Box row) {
        const float width = row.GetWidth() / static_cast<float>(placings_.size());
        for (const Placing& column : placings_) {
            const Box cell = inset(cut_left(row, width), 1, 1);
            const Record& record = table_.between(one, column.entrant);
            if (record.games() == 0) continue;
            const std::string pair =
                tournament_.name(one) + " against " + tournament_.name(column.entrant);
            const IdScope scope(static_cast<int>(column.entrant));
            if (hot_spot(pair, cell)) clicked = Meeting{one, column.entrant};
            tooltip(fmt::format("{}: {} won, {} drawn, {} lost.", pair, record.wins, record.draws,
                                record.losses));
            const double score = record.share();
            fill(cell,
                 blend(kRaised, score > 0.5 ? kGood : kDanger,
                       static_cast<float>(std::abs(score - 0.5))),
                 px(3));
            if (width > px(30)) paint_text(cell, percent(score, 0), {kText, kSmall, Align::Centre});
        }
    }

    const Tournament& tournament_;
    const Crosstable& table_;
    const std::vector<Placing>& placings_;
    /// The rating at either end of the error bars' scale.
    double reach_ = 1;
};

}  // namespace

std::optional<Meeting> draw_standings(const Tournament& tournament, const Crosstable& table,
                                      const std::vector<Placing>& placings) {
    if (placings.empty()) return std::nullopt;
    for (const std::string& note : standings_notes(tournament, placings))
        paragraph(note, kDim, kSmall);
    const Scroller body("standings");
    StandingsTable rows(tournament, table, placings);
    rows.draw_titles();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(placings.size()), px(kPlacingHeight));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) rows.draw_row(row);
    }
    ImGui::PopStyleVar();
    return rows.clicked;
}

}  // namespace borough::ui
