#include "engine/lab/tuner.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/balance/axes.h"
#include "app/balance/controls.h"
#include "app/balance/view.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/lab/judges.h"
#include "engine/lab/statistics.h"
#include "engine/lab/summary.h"

namespace borough::ui {
namespace {

constexpr std::size_t kLeadersShown = 12;
constexpr float kLabelWidth = 60;

class TunerView final : public LabView {
public:
    explicit TunerView(BalanceChoices& choices) : choices_(choices), axes_(choices.tuner_axes, 6) {}

    void follow(const Setup& setup) override {
        if (is_new(setup, seen_)) {
            figure_.reset();
            if (tuning_ && !lies_in(tuning_->space, judged(setup, learning_games_))) {
                tuning_.reset();
                job_.reset();
            }
        }
        refusal_.follow(setup);
        job_.poll();
    }

    void draw(Lab& lab) override {
        axes_.follow(lab.setup);
        if (!figure_) figure_ = chosen_figure(*lab.setup.game, choices_.tuner_figure);
        if (lab.posed == nullptr) draw_controls(lab);
        draw_progress(lab, job_, job_.result().share, refusal_.reason());
        const Body body(lab, "answer");
        if (!tuning_) {
            paragraph(
                "Pick what may change and press Tune. All combinations race on the same luck, the "
                "hopeless drop out early, and the winner is played again on a fresh seed.",
                kDim);
            if (lab.learning_games(choices_.tuner_by_learned) > 0)
                paragraph(
                    "Players first learn each combination, which takes as long as Fairness takes "
                    "to give its first figure. Keep to a few dozen combinations.",
                    kDim);
            return;
        }
        const Tuned& tuned = job_.result().tuned;
        if (tuned.confirmed) {
            paragraph(tuned_text(*tuning_, tuned),
                      tuned.confirmed->meets_target(*tuning_) ? kText : kForced);
            if (lab.posed == nullptr && button("Adopt these rules", {}, Look::Primary))
                adopt(lab.session, tuning_->space, tuned.confirmed->cell);
        } else if (job_.running() && tuned.rounds == 0) {
            paragraph(
                fmt::format("{} {}…", learning_games_ > 0 ? "Learning and playing" : "Playing",
                            counted(tuning_->space.size(), "combination")),
                kDim);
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
        const FigureTitle& figure = tuning_->figure;
        table.add_constant("Figure", figure.label);
        table.add_constant("Value", figure_cells(figure, tuned.confirmed->estimate(*tuning_))[0]);
        table.add_constant("Target", figure_cells(figure, Estimate{tuning_->target, {}})[0]);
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

    void draw_goal(const AnyGame& game) {
        caption("Bring", kDim, kSmall);
        ImGui::SameLine(px(kLabelWidth));
        if (const auto picked =
                pick_figure("Figure", figure_->label, game, {figure_->help, "", px(220)})) {
            if (picked->name != figure_->name) choices_.target.clear();
            choices_.tuner_figure = picked->name;
            figure_ = picked;
        }
        ImGui::SameLine();
        caption("to", kDim, kSmall);
        ImGui::SameLine();
        live_text_field("Target", choices_.target, px(66),
                        figure_->even ? percent(*figure_->even, 0).c_str() : "target");
        tooltip("The value that the figure should have.");
    }

    void draw_limits(const AnyGame& game) {
        caption("Limits", kDim, kSmall);
        ImGui::SameLine(px(kLabelWidth));
        live_text_field("Limits", choices_.limits,
                        std::min(px(420), free_space().GetWidth() - px(140)), "none");
        tooltip(
            "A figure or a condition, then 'under' or 'over' and a number, as in 'Blow-outs under "
            "5%'. Put ; between several.");
        ImGui::SameLine();
        if (const auto added = pick_figure("Add a limit", "Add a limit…", game,
                                           {"Then type over its number."}, {kDim}))
            choices_.limits +=
                fmt::format("{}{} under {}", trimmed(choices_.limits).empty() ? "" : "; ",
                            added->label, added->form == FigureTitle::Form::Share ? "5%" : "10");
    }

    void draw_controls(Lab& lab) {
        caption("Vary", kDim, kSmall);
        ImGui::SameLine(px(kLabelWidth));
        axes_.draw();
        draw_goal(*lab.setup.game);
        draw_limits(*lab.setup.game);
        const bool asked = run_button("Tune", job_);
        judges_field(lab, choices_.tuner_by_learned);
        if (lab.learning_games(choices_.tuner_by_learned) == 0) {
            ImGui::SameLine(0, px(14));
            games_field(lab.session, "Games", choices_.tuner_games, 1,
                        "For the confirmation, and the most for any one candidate.");
        }
        if (asked) start(lab);
    }

    double target() const {
        if (!trimmed(choices_.target).empty()) return figure_->parse("the target", choices_.target);
        if (!figure_->even) throw InputError("type a target for " + in_quotes(figure_->label));
        return *figure_->even;
    }

    void start(Lab& lab) {
        refusal_.clear();
        const std::uint64_t learning_games = lab.learning_games(choices_.tuner_by_learned);
        try {
            Tuning tuning{Space(judged(lab.setup, learning_games), axes_.texts()),
                          *figure_,
                          target(),
                          {},
                          learning_games > 0 ? std::min(learning_games, kLearnedTuningGames)
                                             : choices_.tuner_games};
            for (const std::string& limit : split(choices_.limits, ";")) {
                if (!trimmed(limit).empty()) tuning.limits.emplace_back(*lab.setup.game, limit);
            }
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
            const std::string title = tuning_->space.words(trial.cell);
            if (hot_spot(title, take_row(px(24)))) adopt(lab.session, tuning_->space, trial.cell);
            tooltip("Click to adopt these rules.");
            Box row = last_box();
            if (ImGui::IsItemHovered()) fill(row, kRaised);
            const std::optional<Estimate> estimate = trial.estimate(*tuning_);
            paint_text(cut_left(row, px(70)),
                       estimate ? tuning_->figure.text(estimate->value) : "none",
                       {seat_colour(0), kStrong, Align::Centre});
            paint_text(cut_left(row, px(130)), counted(trial.tally.games, "game"),
                       {kDim, kSmall, Align::Centre});
            bool within_limits = true;
            for (std::size_t limit = 0; limit < tuning_->limits.size(); ++limit)
                within_limits = within_limits && trial.meets(*tuning_, limit);
            cut_left(row, px(12) + paint_text(row, title));
            if (!within_limits) paint_text(row, "breaks a limit", {kForced, kSmall});
        }
    }

    BalanceChoices& choices_;
    AxesEditor axes_;
    Setup seen_;
    /// The chosen one under the present rules.
    std::optional<FigureTitle> figure_;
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
