// A sequential test of one bot against another, with its live plot.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/balance/controls.h"
#include "app/balance/standings.h"
#include "app/balance/view.h"
#include "app/panels/players.h"
#include "app/ui/plots.h"
#include "engine/core/text.h"
#include "engine/lab/tournament.h"

namespace borough::ui {
namespace {

void plot_sprt(const Sprt& test, int games_a_seed, Colour colour, float height) {
    std::vector<double> games;
    std::vector<double> ratios;
    for (const Sprt::Point& point : test.path()) {
        games.push_back(static_cast<double>(point.pairs) * games_a_seed);
        ratios.push_back(point.ratio);
    }
    const double reach = 1.3 * kSprtBound;
    const double right = std::max(100.0, 1.05 * games.back());
    const Plot plot({free_space().GetWidth(), height}, {0, right, true, false, "Games"},
                    {-reach, reach, true, false, "Evidence (log-likelihood ratio)"});
    const Box above = plot.box(0, kSprtBound, right, reach);
    const Box below = plot.box(0, -reach, right, -kSprtBound);
    fill(above, faded(kGood, 0.14F), 0);
    fill(below, faded(kDanger, 0.14F), 0);
    paint_text(inset(above, px(8), 0), "Yes: the test ends here", {kGood, kSmall});
    paint_text(inset(below, px(8), 0), "No: the test ends here", {kDanger, kSmall});
    plot.line(games, ratios, colour);
}

class SprtView final : public LabView {
public:
    void follow(const Setup& setup) override {
        if (std::exchange(kind_, &setup.game->kind()) != &setup.game->kind()) chosen_ = {};
        if (played_ && !same_rules_and_seed(played_->setup, setup)) forget();
        job_.poll();
    }

    void draw(Lab& lab) override {
        const std::vector<PlayerSpec> bots = contestants(lab);
        if (played_ && (played_->players[0].text() != bots[0].text() ||
                        played_->players[1].text() != bots[1].text()))
            forget();
        if (lab.posed == nullptr) draw_controls(lab, bots);
        if (!played_) {
            paragraph(
                "Plays each seed from both seats until it is known whether the first of these bots "
                "is the better. Either verdict is wrong at most 5% of the time.",
                kDim, kSmall);
            return;
        }
        const auto& [test, table] = job_.result();
        draw_progress(lab, job_, std::min(1.0, std::abs(test.path().back().ratio) / kSprtBound));
        if (!has_results()) return;
        draw_troubles(*played_, table);
        const Colour colour = std::array{kAccent, kGood, kDanger}[static_cast<int>(test.verdict())];
        const bool goes_on = job_.running() && test.verdict() == Sprt::Verdict::Undecided;
        paragraph(goes_on ? "Testing…" : sprt_headline(test, played_->name(0), played_->name(1)),
                  colour, kTitle);
        paragraph(sprt_score_words(*played_, test, table));
        paragraph(sprt_meaning(test, played_->name(0)), kDim, kSmall);
        plot_sprt(test, std::min(2, lab.setup.game->seats()), colour,
                  std::clamp(free_space().GetHeight(), px(160), px(460)));
    }

    bool has_results() const override { return job_.result().test.path().size() > 1; }

    std::string export_text(bool as_json) const override {
        const auto& [test, table] = job_.result();
        if (!as_json) return sprt_csv(*played_, test, table);
        Json json = tournament_json(*played_, table, true);
        json["sprt"] = sprt_json(test, table);
        return json_text(json) + '\n';
    }

private:
    struct Progress {
        Sprt test = Sprt();
        Crosstable table;
    };

    void forget() {
        played_.reset();
        job_.reset();
    }

    /// The seated bots, until the user picks others.
    std::vector<PlayerSpec> contestants(const Lab& lab) const {
        const std::vector<PlayerSpec>& seated = lab.setup.players;
        return {lab.session.named(chosen_[0].value_or(seated[0])),
                lab.session.named(
                    chosen_[1].value_or(seated.size() > 1 ? seated[1] : PlayerSpec{"random"}))};
    }

    void draw_controls(Lab& lab, const std::vector<PlayerSpec>& bots) {
        for (const int side : {0, 1}) {
            if (side == 1) flow(px(220));
            caption(side == 0 ? "Is" : "better than", kDim, kSmall);
            ImGui::SameLine();
            if (const auto picked = pick_bot(side == 0 ? "New bot" : "Old bot", lab.session,
                                             bots[side].title(*kind_), {.width = px(136)}))
                chosen_[side] = picked;
        }
        flow(px(220), px(16));
        caption("Elo bounds", kDim, kSmall);
        ImGui::SameLine();
        const Control control{
            "The test decides between two leads, in normalised Elo. With 0, 10 it asks whether the "
            "bot is "
            "no better, or better by 10. That takes up to about 11,000 games on average, and 0, 5 "
            "four times as many. -10, 0 asks only that it is not worse.",
            "", px(64)};
        if (const auto typed =
                text_field("Bounds", fmt::format("{}, {}", bounds_.low, bounds_.high), control)) {
            lab.session.attempt([this, typed] {
                bounds_ = with_context("the bounds", [&] { return SprtBounds::parse(*typed); });
                forget();
            });
        }
        ImGui::SameLine();
        if (run_button("Run", job_)) start(lab, bots);
    }

    void start(const Lab& lab, const std::vector<PlayerSpec>& bots) {
        played_ = {.setup = lab.setup, .players = bots, .games = kMostSprtGames, .forfeits = true};
        for (PlayerSpec& player : played_->players) player.restamp();
        job_.start(lab.session.workers(), [tournament = *played_,
                                           bounds = bounds_](const Job<Progress>::Port& port) {
            Progress now{Sprt(bounds), {}};
            const auto show = [&] { port.update([&](Progress& progress) { progress = now; }); };
            play_sprt(tournament, {0, port.stop}, now.test, now.table, show);
            show();
        });
    }

    const GameKind* kind_ = nullptr;
    std::array<std::optional<PlayerSpec>, 2> chosen_;
    SprtBounds bounds_;
    std::optional<Tournament> played_;
    Job<Progress> job_;
};

}  // namespace

std::unique_ptr<LabView> make_sprt_view() {
    return std::make_unique<SprtView>();
}

}  // namespace borough::ui
