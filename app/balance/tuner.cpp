#include "engine/lab/tuner.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/balance/axes.h"
#include "app/balance/controls.h"
#include "app/balance/view.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/lab/fairness.h"
#include "engine/lab/report.h"
#include "engine/lab/statistics.h"

namespace borough::ui {
namespace {

constexpr std::size_t kLeadersShown = 12;

std::string even_target(const Setup& setup) {
    return percent(even_share(setup.game->seats()), 0);
}

class TunerView final : public LabView {
public:
    explicit TunerView(BalanceChoices& choices) : choices_(choices), axes_(choices.tuner_axes, 6) {}

    void follow(const Setup& setup) override {
        if (tuning_ && !lies_in(tuning_->space, judged(setup, learning_games_))) {
            tuning_.reset();
            job_.reset();
        }
        refusal_.follow(setup);
        job_.poll();
    }

    void draw(Lab& lab) override {
        axes_.draw(lab.setup);
        draw_controls(lab);
        draw_progress(job_, job_.result().share, refusal_.reason());
        const Scroller body("answer");
        if (!tuning_) {
            paragraph(
                "Pick what may change and press Tune. All combinations race on the same luck, the "
                "hopeless drop out early, and the winner is played again on a fresh seed.",
                kDim);
            return;
        }
        const Tuned& tuned = job_.result().tuned;
        if (tuned.confirmed) {
            paragraph(tuned_text(*tuning_, tuned),
                      tuned.confirmed->meets_target(*tuning_) ? kText : kForced);
            if (button("Adopt these rules", {}, Look::Primary))
                adopt(lab.session, tuning_->space, tuned.confirmed->cell);
        } else if (job_.running()) {
            paragraph(fmt::format("{} done, after {}.", counted(tuned.rounds, "round"),
                                  counted(tuned.games_spent, "game")),
                      kDim);
        }
        if (tuned.rounds > 0) draw_leaders(lab, tuned);
    }

    bool has_results() const override { return job_.result().tuned.confirmed.has_value(); }

    std::string export_text(bool as_json) const override {
        const Tuned& tuned = job_.result().tuned;
        if (as_json) return json_text(tuned_json(*tuning_, tuned), 2) + '\n';
        Setup setup = tuning_->space.setup(tuned.confirmed->cell);
        setup.seed = tuned.fresh_seed;
        Table table = summary_table(setup, tuned.confirmed->tally);
        table.add_constant("Target", Cell::share(tuning_->target));
        table.add_constant("Target met", tuned.confirmed->meets_target(*tuning_) ? "yes" : "no");
        return csv_with_origin(std::move(table), setup);
    }

private:
    struct Progress {
        Tuned tuned;
        double share = 0;
    };

    /// With learned players in place of the seated ones, if they learn for any games.
    static Setup judged(Setup setup, std::uint64_t learning_games) {
        if (learning_games > 0 && setup.game->kind().balance.learning != nullptr)
            seat_learned_players(setup, learning_games);
        return setup;
    }

    bool learns(const Setup& setup) const {
        return choices_.by_learned && setup.game->kind().balance.learning != nullptr;
    }

    void draw_controls(Lab& lab) {
        if (lab.setup.game->kind().balance.learning != nullptr) {
            if (const auto picked = choose("Judges", Names{"Learned players", "The seated bots"},
                                           choices_.by_learned ? 0 : 1,
                                           {"Who plays the games. Players take a while to learn "
                                            "each candidate, but only they can say what is fair.",
                                            "", px(160)}))
                choices_.by_learned = *picked == 0;
            flow(px(280), px(16));
        }
        caption("Target", kDim, kSmall);
        ImGui::SameLine();
        live_text_field("Target", choices_.target, px(66), even_target(lab.setup).c_str());
        tooltip("The first seat's win rate.");
        ImGui::SameLine();
        if (checkbox("of decided games", choices_.of_decided, {"Leave draws out of the win rate."}))
            choices_.of_decided = !choices_.of_decided;
        flow(px(330), px(16));
        caption("Limits", kDim, kSmall);
        ImGui::SameLine();
        live_text_field("Limits", choices_.limits, px(280), "tie rule decides under 2%");
        tooltip("A condition, then 'under' or 'over' and a share of games. Put ; between several.");
        flow(px(240), px(16));
        if (!learns(lab.setup)) {
            games_field(lab.session, "Games", choices_.tuner_games, 1,
                        "For the confirmation, and the most for any one candidate.");
            ImGui::SameLine();
        }
        if (run_button("Tune", job_)) start(lab);
    }

    void start(Lab& lab) {
        refusal_.clear();
        const std::uint64_t learning_games =
            learns(lab.setup) ? lab.session.workers().learning_games : 0;
        try {
            Tuning tuning{Space(judged(lab.setup, learning_games), axes_.texts()),
                          trimmed(choices_.target).empty()
                              ? even_share(lab.setup.game->seats())
                              : parse_share("the target", choices_.target),
                          choices_.of_decided,
                          {},
                          learning_games > 0 ? std::min(learning_games, kLearnedTuningGames)
                                             : choices_.tuner_games};
            for (const std::string& limit : split(choices_.limits, ";"))
                tuning.limits.emplace_back(*lab.setup.game, limit);
            tuning_ = tuning;
            learning_games_ = learning_games;
        } catch (const InputError& error) {
            refusal_.set(lab.setup, error.what());
            return;
        }
        job_.start(lab.session.workers(), [tuning = *tuning_](const Job<Progress>::Port& port) {
            const auto show = [&](Tuned tuned) {
                tuned.leaders.resize(std::min(tuned.leaders.size(), kLeadersShown));
                port.update([&](Progress& progress) { progress.tuned = std::move(tuned); });
            };
            show(tune(tuning, tracked(port), show));
        });
    }

    void draw_leaders(Lab& lab, const Tuned& tuned) const {
        ImGui::Spacing();
        heading(tuned.confirmed ? "The last round" : "Still in the race");
        for (const Trial& trial : tuned.leaders) {
            const std::string title = tuning_->space.title(trial.cell);
            if (hot_spot(title, take_row(px(24)))) adopt(lab.session, tuning_->space, trial.cell);
            tooltip("Click to adopt these rules.");
            Box row = last_box();
            if (ImGui::IsItemHovered()) fill(row, kRaised);
            paint_text(cut_left(row, px(70)),
                       trial.counted(*tuning_) > 0 ? percent(trial.win_rate(*tuning_)) : "none",
                       {seat_colour(0), kStrong, Align::Centre});
            paint_text(cut_left(row, px(130)), counted(trial.tally.games, "game"),
                       {kDim, kSmall, Align::Centre});
            paint_text(row, title);
        }
    }

    BalanceChoices& choices_;
    AxesEditor axes_;
    std::optional<Tuning> tuning_;
    /// Of the players in `tuning_`, or 0 if they are the seated ones.
    std::uint64_t learning_games_ = 0;
    Refusal refusal_;
    Job<Progress> job_;
};

}  // namespace

std::unique_ptr<LabView> make_tuner_view(BalanceChoices& choices) {
    return std::make_unique<TunerView>(choices);
}

}  // namespace borough::ui
