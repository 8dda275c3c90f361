#include "engine/lab/tournament.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "app/balance/views.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/lab/report.h"
#include "engine/lab/statistics.h"

namespace borough::ui {
namespace {

class TournamentView final : public LabView {
public:
    void follow(const Setup& setup) override {
        if (played_ &&
            (!same_rules(*played_->setup.game, *setup.game) || played_->setup.seed != setup.seed))
            forget();
        if (std::exchange(kind_, &setup.game->kind()) != &setup.game->kind()) {
            entrants_ = {{kind_->default_bot}, {"random"}};
            for (const std::string& name : kind_->balance.simple_bots) entrants_.push_back({name});
            const PlayerSpec quick{kind_->balance.quick_bot};
            if (!quick.name.empty() && std::ranges::count(entrants_, quick) == 0)
                entrants_.push_back(quick);
            sheet_.clear();
        }
        job_.poll();
    }

    void draw(Lab& lab) override {
        draw_controls(lab);
        if (!played_ && fault_.empty()) start(lab);
        draw_progress(job_.result().share, job_.running(), fault_ + job_.error());
        if (!played_) return;
        const Names& skipped = played_->openings.skipped;
        if (!skipped.empty()) {
            const Scroller list(
                "skipped",
                {0, px(20) * static_cast<float>(std::min<std::size_t>(skipped.size(), 3) + 1)});
            for (const std::string& row : skipped) paragraph("Skipped " + row, kForced, kSmall);
        }
        draw_standings(lab);
    }

    bool has_results() const override { return !job_.result().placings.empty(); }

    std::string export_text(bool as_json) const override {
        if (as_json) return json_text(tournament_json(*played_, job_.result().table)) + '\n';
        return csv_with_origin(standings_table(*played_, job_.result().placings),
                               played_->origin());
    }

private:
    struct Progress {
        Crosstable table;
        std::vector<Placing> placings;
        double share = 0;
    };

    void forget() {
        played_.reset();
        fault_.clear();
        job_.reset();
    }

    void draw_entrants(const Lab& lab) {
        std::vector<PlayerSpec> offered = entrants_;
        for (const BotKind& bot : kind_->bots) offered.push_back({bot.name});
        offered.insert(offered.end(), lab.setup.players.begin(), lab.setup.players.end());
        std::ranges::stable_sort(offered, {}, &PlayerSpec::text);
        offered.erase(std::unique(offered.begin(), offered.end()), offered.end());
        if (!begin_dropdown(
                "Entrants", counted(entrants_.size(), "bot"),
                {"To enter a bot with options, or an external one, seat it first.", "", px(110)}))
            return;
        for (const PlayerSpec& bot : offered) {
            const bool entered = std::ranges::count(entrants_, bot) > 0;
            if (!checkbox(bot.title(*kind_), entered)) continue;
            if (std::erase(entrants_, bot) == 0) entrants_.push_back(bot);
            forget();
        }
        ImGui::EndCombo();
    }

    void draw_controls(Lab& lab) {
        if (sheet_.empty()) {
            draw_entrants(lab);
        } else if (button("Back to bots")) {
            sheet_.clear();
            forget();
        }
        ImGui::SameLine();
        if (button(
                "Openings…",
                {"Enter the openings in a spreadsheet. The first seat's bot plays on after each.",
                 kind_->balance.opening_moves == nullptr ? "This game has no openings." : ""})) {
            lab.choose_sheet([this](const std::filesystem::path& path) {
                sheet_ = path;
                forget();
            });
        }
        ImGui::SameLine(0, px(16));
        const bool changed =
            games_field(lab.session, "Games a pair", sheet_.empty() ? games_ : sheet_games_, 1,
                        lab.setup.game->seats() == 1
                            ? "Both play each seed. A win beats a loss, and then the higher score."
                            : "Each seed is played from both seats.");
        ImGui::SameLine();
        if (run_button("Run", job_) || changed) forget();
        if (!played_ || sheet_.empty()) return;
        ImGui::SameLine();
        caption(fmt::format("{} from {}, then {}", counted(played_->size(), "opening"),
                            sheet_.filename().string(), played_->players[0].name),
                kDim, kSmall);
    }

    void start(Lab& lab) {
        try {
            played_ = sheet_.empty() ? Tournament{lab.setup, entrants_, {}, games_}
                                     : Tournament{lab.setup,
                                                  {lab.setup.players[0]},
                                                  read_openings(*lab.setup.game, sheet_),
                                                  sheet_games_};
        } catch (const InputError& error) {
            fault_ = error.what();
            return;
        }
        job_.start(lab.session.workers(), [tournament = *played_](const Job<Progress>::Port& port) {
            Crosstable table;
            std::mutex mutex;
            auto shown_at = std::chrono::steady_clock::now();
            const auto show = [&](std::uint64_t done, std::uint64_t total) {
                if (done < total &&
                    std::chrono::steady_clock::now() < shown_at + std::chrono::milliseconds(200))
                    return;
                std::unique_lock lock(mutex);
                Progress now{table, {}, rate(done, total)};
                lock.unlock();
                now.placings = standings(now.table);
                port.update([&](Progress& progress) { progress = std::move(now); });
                shown_at = std::chrono::steady_clock::now();
            };
            play_tournament(tournament, {0, port.stop, show},
                            [&](std::size_t one, std::size_t other, const Record& record) {
                                const std::scoped_lock lock(mutex);
                                table.add(tournament.size(), one, other, record);
                            });
        });
    }

    void draw_matrix_row(Lab& lab, std::size_t rank, Box row) const {
        const Progress& now = job_.result();
        const float width = row.GetWidth() / static_cast<float>(now.placings.size());
        const std::size_t one = now.placings[rank].entrant;
        for (const Placing& column : now.placings) {
            const Box cell = inset(cut_left(row, width), 1, 1);
            const Record& record = now.table.matrix[one * now.placings.size() + column.entrant];
            if (record.games() == 0) continue;
            const double score = record.score() / static_cast<double>(record.games());
            const std::string pair =
                played_->name(one) + " against " + played_->name(column.entrant);
            const IdScope scope(static_cast<int>(column.entrant));
            if (hot_spot(pair, cell) && sheet_.empty()) {
                Setup setup{played_->setup.game,
                            {played_->players[one], played_->players[column.entrant]},
                            played_->setup.seed};
                setup.players.resize(setup.game->seats());
                lab.open_game(setup, 0);
            }
            tooltip(fmt::format("{}: {} won, {} drawn, {} lost.", pair, record.wins, record.draws,
                                record.losses));
            fill(cell,
                 blend(kRaised, score > 0.5 ? kGood : kDanger,
                       static_cast<float>(std::abs(score - 0.5))),
                 px(3));
            if (width > px(30)) paint_text(cell, percent(score, 0), {kText, kSmall, Align::Centre});
        }
    }

    void draw_standings(Lab& lab) const {
        const Progress& now = job_.result();
        if (now.placings.empty()) return;
        const Scroller body("standings");
        const bool has_matrix = !now.table.matrix.empty();
        const float width = free_space().GetWidth();
        const auto columns = [&](Box& row) {
            return std::array{cut_left(row, px(40)),
                              cut_left(row, width * (sheet_.empty() ? 0.14F : 0.3F)),
                              cut_left(row, px(146)), cut_left(row, px(92)),
                              cut_left(row, has_matrix ? width * 0.13F : row.GetWidth())};
        };
        Box titles = take_row(px(22));
        const Names names{"", "Entrant", "Won, drawn, lost", "Elo, ± 95%"};
        const auto heads = columns(titles);
        for (std::size_t at = 0; at < names.size(); ++at)
            paint_text(heads[at], names[at], {kDim, kSmall});
        const float each = titles.GetWidth() / static_cast<float>(now.placings.size());
        for (std::size_t at = 0; has_matrix && at < now.placings.size(); ++at) {
            paint_text(
                cut_left(titles, each),
                each > px(52) ? played_->name(now.placings[at].entrant) : std::to_string(at + 1),
                {kDim, kSmall, Align::Centre});
        }
        double reach = 1;
        for (const Placing& placing : now.placings)
            reach = std::max(reach, std::abs(placing.elo) + placing.elo_error);
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(now.placings.size()), px(30));
        while (clipper.Step()) {
            for (int rank = clipper.DisplayStart; rank < clipper.DisplayEnd; ++rank) {
                const auto& [entrant, record, elo, error] = now.placings[rank];
                const IdScope scope(rank);
                Box row = take_row(px(30));
                const ImVec2 next = ImGui::GetCursorScreenPos();
                const auto cells = columns(row);
                paint_text(cells[0], std::to_string(rank + 1), {kDim, kSmall});
                paint_text(
                    cells[1],
                    played_->name(entrant) +
                        (sheet_.empty()
                             ? ""
                             : ": " + value_text(played_->openings.entries[entrant].numbers)));
                paint_text(cells[2],
                           fmt::format("{} · {} · {}", record.wins, record.draws, record.losses),
                           {kDim, kSmall});
                paint_text(cells[3], fmt::format("{:+.0f} ± {:.0f}", elo, error));
                const ImVec2 middle = cells[4].GetCenter();
                const auto across = [&](double rating) {
                    return middle.x +
                           (cells[4].GetWidth() / 2 - px(10)) * static_cast<float>(rating / reach);
                };
                fill({{middle.x, row.Min.y}, {middle.x + px(1), row.Max.y}}, kHovered, 0);
                paint_seat_mark(0, {across(elo), middle.y}, px(8), kAccent);
                fill({{across(elo - error), middle.y - px(1)},
                      {across(elo + error), middle.y + px(1)}},
                     kText, 0);
                if (has_matrix) draw_matrix_row(lab, rank, row);
                ImGui::SetCursorScreenPos(next);
                ImGui::Dummy({0, 0});
            }
        }
        ImGui::PopStyleVar();
    }

    const GameKind* kind_ = nullptr;
    std::vector<PlayerSpec> entrants_;
    std::filesystem::path sheet_;
    std::uint64_t games_ = 10'000;
    std::uint64_t sheet_games_ = 2;
    std::optional<Tournament> played_;
    std::string fault_;
    Job<Progress> job_;
};

}  // namespace

std::unique_ptr<LabView> make_tournament_view() {
    return std::make_unique<TournamentView>();
}

}  // namespace borough::ui
