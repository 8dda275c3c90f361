#include <nlohmann/json.hpp>

#include "app/balance/axes.h"
#include "app/balance/charts.h"
#include "app/balance/controls.h"
#include "app/balance/view.h"
#include "engine/lab/judges.h"
#include "engine/lab/summary.h"

namespace borough::ui {
namespace {

class SweepView final : public LabView {
public:
    explicit SweepView(BalanceChoices& choices) : choices_(choices), axes_(choices.sweep_axes, 2) {}

    void follow(const Setup& setup) override {
        if (is_new(setup, seen_)) {
            figure_.reset();
            if (sweep_ && !lies_in(sweep_->space, with_like_learners(setup, learning_games_)))
                forget();
        }
        refusal_.follow(setup);
        job_.poll();
    }

    void leave() override {
        if (job_.running() && learning_games_ > 0) forget();
    }

    void draw(Lab& lab) override {
        if (axes_.follow(lab.setup)) forget();
        if (!figure_ || named_ != choices_.sweep_figure) {
            named_ = choices_.sweep_figure;
            figure_ = chosen_figure(*lab.setup.game, named_);
        }
        if (sweep_ && sweep_->figures[0].name != figure_->name) forget();
        if (lab.posed == nullptr) draw_controls(lab);
        if (!sweep_ && refusal_.reason().empty()) start(lab);
        const Progress& progress = job_.result();
        draw_progress(lab, job_, progress.share, refusal_.reason());
        if (!has_results()) return;
        paragraph(judges_words(sweep_->space.base()), kDim, kSmall);
        if (const auto cell =
                draw_sweep(*sweep_, progress.cells, with_like_learners(lab.setup, learning_games_),
                           free_space()))
            adopt(lab.session, sweep_->space, *cell);
    }

    bool has_results() const override { return sweep_ && !job_.result().cells.empty(); }

    std::string export_text(bool as_json) const override {
        Sweep done = *sweep_;
        done.cells = job_.result().cells;
        return as_json ? json_text(sweep_json(done)) + '\n'
                       : csv_with_origin(sweep_table(done), done.space.base());
    }

private:
    struct Progress {
        std::vector<SweepCell> cells;
        double share = 0;
    };

    void forget() {
        sweep_.reset();
        refusal_.clear();
        job_.reset();
    }

    void draw_controls(Lab& lab) {
        const Control control{figure_->help + " Pick any figure to plot.", "", px(220)};
        if (const auto picked = pick_figure("Figure", figure_->label, *lab.setup.game, control))
            choices_.sweep_figure = picked->name;
        bool restart = judges_field(lab, choices_.sweep_by_learned);
        restart = axes_.draw() || restart;
        flow(px(250), px(14));
        restart = games_field(lab.session, "Games each", choices_.sweep_games, 1,
                              "Every value plays the same games.") ||
                  restart;
        ImGui::SameLine();
        if (run_button("Run", job_) || restart) forget();
    }

    void start(Lab& lab) {
        learning_games_ = lab.learning_games(choices_.sweep_by_learned);
        try {
            sweep_ = Sweep{Space(with_like_learners(lab.setup, learning_games_), axes_.texts()),
                           choices_.sweep_games,
                           {},
                           {*figure_}};
        } catch (const InputError& error) {
            refusal_.set(lab.setup, error.what());
            return;
        }
        job_.start(lab.session.workers(), [sweep = *sweep_](const Job<Progress>::Port& port) {
            port.update([&](Progress& progress) { progress.cells.resize(sweep.space.size()); });
            play_sweep(sweep, true, tracked(port), [&](std::size_t cell, const SweepCell& part) {
                port.update([&](Progress& progress) { progress.cells[cell] += part; });
            });
        });
    }

    BalanceChoices& choices_;
    AxesEditor axes_;
    Setup seen_;
    /// What the name in the choices stands for under the present rules.
    std::optional<FigureTitle> figure_;
    std::string named_;
    /// Of the players in `sweep_`, or 0 if they are the seated ones.
    std::uint64_t learning_games_ = 0;
    std::optional<Sweep> sweep_;
    Refusal refusal_;
    Job<Progress> job_;
};

}  // namespace

std::unique_ptr<LabView> make_sweep_view(BalanceChoices& choices) {
    return std::make_unique<SweepView>(choices);
}

}  // namespace borough::ui
