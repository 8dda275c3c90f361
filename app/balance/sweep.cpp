#include <nlohmann/json.hpp>

#include "app/balance/axes.h"
#include "app/balance/controls.h"
#include "app/balance/sweep_plots.h"
#include "app/balance/view.h"
#include "engine/lab/report.h"

namespace borough::ui {
namespace {

class SweepView final : public LabView {
public:
    explicit SweepView(BalanceChoices& choices)
        : axes_(choices.sweep_axes, 2), games_(choices.sweep_games) {}

    void follow(const Setup& setup) override {
        if (sweep_ && !lies_in(sweep_->space, setup)) forget();
        refusal_.follow(setup);
        job_.poll();
    }

    void draw(Lab& lab) override {
        bool restart = axes_.draw(lab.setup);
        flow(px(290), px(14));
        restart = games_field(lab.session, "Games a cell", games_, 1,
                              "Every cell plays the same games.") ||
                  restart;
        ImGui::SameLine();
        if (run_button("Run", job_) || restart) forget();
        if (!sweep_ && refusal_.reason().empty()) start(lab);
        const Progress& progress = job_.result();
        draw_progress(job_, progress.share, refusal_.reason());
        if (!has_results()) return;
        if (const auto cell = draw_sweep(sweep_->space, progress.cells, free_space()))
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

    void start(Lab& lab) {
        try {
            sweep_ = Sweep{Space(lab.setup, axes_.texts()), games_};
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

    AxesEditor axes_;
    std::uint64_t& games_;
    std::optional<Sweep> sweep_;
    Refusal refusal_;
    Job<Progress> job_;
};

}  // namespace

std::unique_ptr<LabView> make_sweep_view(BalanceChoices& choices) {
    return std::make_unique<SweepView>(choices);
}

}  // namespace borough::ui
