#include "engine/lab/health.h"

#include <nlohmann/json.hpp>

#include "app/balance/controls.h"
#include "app/balance/view.h"
#include "app/ui/panes.h"
#include "engine/core/text.h"
#include "engine/lab/report.h"

namespace borough::ui {
namespace {

class HealthView final : public LabView {
public:
    void follow(const Setup& setup) override {
        if (examined_ && !same_rules_and_seed(*examined_, setup)) {
            examined_.reset();
            job_.reset();
        }
        job_.poll();
    }

    void draw(Lab& lab) override {
        const bool changed = games_field(lab.session, "Games a finding", games_, 20,
                                         "More games find smaller faults, and take longer.");
        ImGui::SameLine();
        if (run_button("Examine", job_) || changed || !examined_) start(lab);
        // Beside the simple bots: the default bot, the seats, skill and the best generated
        // strategy.
        const auto expected =
            static_cast<double>(lab.setup.game->kind().balance.simple_bots.size() + 4);
        draw_progress(job_, static_cast<double>(job_.result().size()) / expected);
        const Scroller body("findings");
        for (const Finding& finding : job_.result()) draw_finding(lab, finding);
        if (job_.running()) paragraph("Playing on…", kDim);
    }

    bool has_results() const override { return !job_.result().empty(); }

    std::string export_text(bool as_json) const override {
        if (as_json) return json_text(health_json(*examined_, job_.result()), 2) + '\n';
        Table table{{"Topic", "Problem", "Finding"}};
        for (const Finding& finding : job_.result())
            table.rows.push_back(
                {finding.topic, finding.is_problem ? "yes" : "no", finding.sentence});
        return csv_with_origin(table, {examined_->game, {}, examined_->seed});
    }

private:
    void start(Lab& lab) {
        examined_ = lab.setup;
        job_.start(lab.session.workers(), [setup = lab.setup, games = games_,
                                           learning_games = lab.session.workers().learning_games](
                                              const Job<std::vector<Finding>>::Port& port) {
            health_report(
                setup, games, {0, port.stop},
                [&](const Finding& finding) {
                    port.update(
                        [&](std::vector<Finding>& findings) { findings.push_back(finding); });
                },
                learning_games);
        });
    }

    static void draw_finding(Lab& lab, const Finding& finding) {
        const IdScope scope(finding.topic);
        const Colour colour = finding.is_problem ? kForced : kGood;
        Box title = take_row(px(24));
        paint_icon(finding.is_problem ? Icon::Cross : Icon::Tick,
                   cut_left(title, px(26)).GetCenter(), colour, px(12));
        paint_text(title, finding.topic, {colour, kStrong});
        ImGui::Indent(px(26));
        paragraph(finding.sentence);
        for (const Evidence& evidence : finding.evidence) {
            const std::string text = evidence_text(evidence);
            const IdScope each(static_cast<int>(&evidence - finding.evidence.data()));
            if (&evidence != finding.evidence.data()) flow(measure(text).x, px(20));
            if (link(text,
                     "Open the first of these games in the Sandbox. Results then shows the whole "
                     "batch."))
                lab.open_game(evidence.setup, 0);
        }
        ImGui::Unindent(px(26));
        ImGui::Spacing();
    }

    std::uint64_t games_ = 400;
    std::optional<Setup> examined_;
    Job<std::vector<Finding>> job_;
};

}  // namespace

std::unique_ptr<LabView> make_health_view() {
    return std::make_unique<HealthView>();
}

}  // namespace borough::ui
