#include "app/balance/standings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/panels/players.h"
#include "app/ui/message.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

constexpr float kPlacingHeight = 30;

class StandingsTable {
public:
    StandingsTable(const Tournament& tournament, const Crosstable& table,
                   const std::vector<Placing>& placings, bool by_seat)
        : tournament_(tournament), table_(table), placings_(placings) {
        if (by_seat)
            by_seat_ = performance_table(
                tournament, table, placings,
                std::ranges::any_of(table.performances, &Performance::timed_moves));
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
        if (by_seat_) {
            paint_cells(columns.matrix, by_seat_->headings, {kDim, kSmall, Align::Right});
            return;
        }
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
        if (by_seat_) {
            paint_cells(columns.matrix, names_of(by_seat_->rows[row], &Cell::shown),
                        {kText, kSmall, Align::Right});
        } else if (has_matrix()) {
            draw_meetings(placing.entrant, columns.matrix);
        }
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

    /// All but the first, which is the name.
    static void paint_cells(Box row, const Names& texts, const Ink& ink) {
        const float width = row.GetWidth() / static_cast<float>(texts.size() - 1);
        for (const std::string& text : std::span(texts).subspan(1))
            paint_text(inset(cut_left(row, width), px(3), 0), text, ink);
    }

    Columns columns_of(Box row) const {
        const float width = row.GetWidth();
        return {cut_left(row, px(40)),
                cut_left(row, width * (tournament_.has_openings() ? 0.3F : 0.14F)),
                cut_left(row, px(146)),
                cut_left(row, px(92)),
                cut_left(row, has_matrix() ? width * 0.11F : row.GetWidth()),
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
    std::optional<Table> by_seat_;
    /// The rating at either end of the error bars' scale.
    double reach_ = 1;
};

}  // namespace

std::optional<Meeting> draw_standings(const Tournament& tournament, const Crosstable& table,
                                      const std::vector<Placing>& placings, int& details) {
    if (placings.empty()) return std::nullopt;
    if (!table.matrix.empty()) tabs(Names{"Head to head", "By seat"}, details, px(24), px(14));
    for (const std::string& note : standings_notes(tournament, placings))
        paragraph(note, kDim, kSmall);
    const Scroller body("standings");
    StandingsTable rows(tournament, table, placings, details == 1 && !table.matrix.empty());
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

void draw_troubles(const Tournament& tournament, const Crosstable& table) {
    for (const PlayerSpec& player : tournament.players)
        draw_bot_warnings(tournament.setup.game->kind(), player);
    if (table.faults.empty()) return;
    Names counts;
    for (std::size_t entrant = 0; entrant < table.performances.size(); ++entrant) {
        if (const std::uint64_t count = table.performances[entrant].forfeits; count > 0)
            counts.push_back(tournament.name(entrant) + " forfeited " + counted(count, "game"));
    }
    message(join(counts) + ". One was " + table.faults[0], kDanger, kSmall);
}

}  // namespace borough::ui
