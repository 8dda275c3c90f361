#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "app/balance/charts.h"
#include "app/balance/controls.h"
#include "app/balance/view.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/lab/judges.h"
#include "engine/lab/summary.h"

namespace borough::ui {
namespace {

/// A batch that nobody asked for stops by itself, since a million slow games would take hours.
constexpr std::chrono::seconds kUnaskedRun{10};

class ResultsView final : public LabView {
public:
    void follow(const Setup& setup) override {
        if (played_ && !same_setup(*played_, setup)) forget(false);
        job_.poll();
    }

    void draw(Lab& lab) override {
        if (lab.posed == nullptr) draw_controls(lab);
        if (!played_) start(lab);
        const Tally& tally = job_.result().now.tally;
        draw_progress(lab, job_, rate(tally.games, games_));
        if (std::exchange(charted_games_, tally.games) != tally.games)
            charts_ = make_charts(*played_->game, nullptr, job_.result());
        if (charts_.empty()) return;
        const Body body(lab, "charts");
        std::span<const Chart> cards = std::span(charts_).subspan(1);
        const auto one =
            std::ranges::find(cards, lab.posed != nullptr ? lab.posed->chart : "", &Chart::title);
        if (one != cards.end()) {
            cards = {one, 1};
        } else {
            draw_win_rates(lab);
        }
        const CardClicks clicks = draw_chart_cards(cards);
        if (clicks.game) lab.open_game(*played_, *clicks.game);
        if (clicks.picture) lab.wants_picture = clicks.picture;
    }

    std::string rules_caption(const Lab& lab) const override {
        return fmt::format("{}. {} of {}", LabView::rules_caption(lab),
                           counted(charted_games_, "game"), players_words(lab.setup));
    }

    void leave() override {
        if (!asked_) job_.cancel();
    }

    bool has_results() const override { return !charts_.empty(); }

    std::string export_text(bool as_json) const override {
        const Table table = charts_table(charts_);
        if (!as_json) return csv_with_origin(table, *played_);
        Json json = origin_json(*played_);
        json.update(summary_json(job_.result().now.tally, played_->game->seats()));
        json["figures"] = table_json(table);
        return json_text(json, 2) + '\n';
    }

private:
    /// The next frame starts again. `asked` is whether the user asked for that.
    void forget(bool asked) {
        asked_ = asked;
        played_.reset();
        job_.reset();
        charts_.clear();
        charted_games_ = 0;
    }

    void start(Lab& lab) {
        played_ = lab.setup;
        job_.start(lab.session.workers(), [batch = Batch{lab.setup, games_},
                                           asked = asked_](const Job<Study>::Port& port) {
            std::stop_source halt;
            const std::stop_callback forward(port.stop, [&] { halt.request_stop(); });
            const auto deadline = std::chrono::steady_clock::now() + kUnaskedRun;
            try {
                study_batch(batch, {}, true, {0, halt.get_token()}, [&](const Study& part) {
                    port.update([&](Study& study) { study += part; });
                    if (!asked && std::chrono::steady_clock::now() > deadline) halt.request_stop();
                });
            } catch (const Cancelled&) {
                if (port.stop.stop_requested()) throw;
            }
        });
    }

    void draw_controls(Lab& lab) {
        bool asked = games_field(lab.session, "Games", games_, 0,
                                 "How many games to play. Results sharpen as they arrive. Until "
                                 "you click Run, it stops after ten seconds.");
        ImGui::SameLine();
        asked = run_button("Run", job_) || asked;
        if (asked) forget(true);
        ImGui::SameLine();
        paint_text(take_row(ImGui::GetFrameHeight()),
                   counted(job_.result().now.tally.games, "game") + " played",
                   {kDim, kSmall, Align::Right});
    }

    void draw_win_rates(Lab& lab) const {
        const Chart& chart = charts_.front();
        Box row = take_row(px(68));
        Box track = cut_bottom(row, px(10));
        const float whole = track.GetWidth();
        const float each = row.GetWidth() / static_cast<float>(chart.bars.size());
        const bool crowded = each < px(240);
        for (const ChartBar& bar : chart.bars) {
            Box box = cut_left(row, each);
            if (hot_spot(bar.label + " wins", box) && bar.example != kNoGame)
                lab.open_game(*played_, bar.example);
            tooltip(fmt::format("{} Its 95% interval is beside it. Click to open such a game.",
                                chart.help));
            const std::string who =
                bar.seat >= 0 ? player_words(played_->game->kind(), played_->players[bar.seat])
                              : "";
            paint_text(cut_top(box, px(18)),
                       who.empty() ? bar.label : fmt::format("{} wins: {}", bar.label, who),
                       {kDim, kSmall});
            Box figure = cut_top(box, px(36));
            cut_left(figure, px(10) + paint_text(figure, percent(bar.estimate.value, 1),
                                                 {seat_colour(bar.seat),
                                                  {Face::Bold, crowded ? 22.0F : 34.0F}}));
            const Interval& interval = bar.estimate.interval;
            paint_text(figure,
                       crowded ? "± " + percent((interval.high - interval.low) / 2, 1)
                               : percent(interval.low) + " to " + percent(interval.high),
                       {kDim, kSmall});
            fill(inset(cut_left(track, whole * static_cast<float>(bar.estimate.value)), px(1), 0),
                 seat_colour(bar.seat), px(3));
        }
        ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, track.Max.y + px(10)});
    }

    std::uint64_t games_ = 1'000'000;
    bool asked_ = false;
    std::optional<Setup> played_;
    Job<Study> job_;
    std::vector<Chart> charts_;
    std::uint64_t charted_games_ = 0;
};

}  // namespace

std::unique_ptr<LabView> make_results_view() {
    return std::make_unique<ResultsView>();
}

}  // namespace borough::ui
