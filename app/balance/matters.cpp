#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/balance/controls.h"
#include "app/balance/view.h"
#include "engine/core/text.h"
#include "engine/lab/comparison.h"
#include "engine/lab/sensitivity.h"
#include "engine/lab/summary.h"

namespace borough::ui {
namespace {

constexpr float kStepHeight = 20;

class MattersView final : public LabView {
public:
    explicit MattersView(BalanceChoices& choices) : choices_(choices) {}

    void follow(const Setup& setup) override {
        if (batch_ && !(by_learned_ ? same_rules_and_seed : same_setup)(batch_->setup, setup))
            forget();
        job_.poll();
    }

    void leave() override {
        if (job_.running()) forget();
    }

    void draw(Lab& lab) override {
        if (!batch_ || named_ != choices_.sweep_figure) start(lab);
        if (lab.posed == nullptr) draw_controls(lab);
        const Sensitivity& found = job_.result();
        draw_progress(lab, job_, found.share);
        if (!found.present) {
            if (job_.error().empty() && !job_.stopped())
                paragraph(job_.running() ? "Playing the present rules…"
                                         : "No game counts towards this figure.",
                          kDim);
            return;
        }
        paragraph(
            fmt::format("{} is {} at present. Each bar is how far one change of a rule moves it.",
                        figure_.label, figure_.text(found.present->value)),
            kText, {Face::Bold, 15});
        paragraph("A grey bar is no more than chance could give. " + judges_words(batch_->setup) +
                      (by_learned_ ? " They learn only briefly here, so Fairness may differ." : ""),
                  kDim, kSmall);
        if (job_.running()) paragraph("Trying " + found.trying + "…", kAccent, kSmall);
        const Body body(lab, "rules");
        double reach = 1e-9;
        for (const Sensitivity::Rule& rule : found.rules) {
            for (const Sensitivity::Step& step : rule.steps)
                reach = std::max({reach, std::abs(step.contrast.value), step.contrast.margin});
        }
        for (const Sensitivity::Rule& rule : found.rules) draw_rule(lab, rule, reach);
    }

    bool has_results() const override { return !job_.result().rules.empty(); }

    std::string export_text(bool as_json) const override {
        Table table = sensitivity_table(figure_, job_.result());
        table.add_constant("Figure", figure_.label);
        if (!job_.result().trying.empty()) table.add_constant("Partial", "yes");
        if (!as_json) return csv_with_origin(table, batch_->setup);
        Json json = origin_json(batch_->setup);
        add_figure_json(json, figure_.name, job_.result().present);
        json["steps"] = table_json(table);
        return json_text(json, 2) + '\n';
    }

private:
    void forget() {
        batch_.reset();
        job_.reset();
    }

    void start(Lab& lab) {
        named_ = choices_.sweep_figure;
        figure_ = chosen_figure(*lab.setup.game, named_);
        const std::uint64_t learning_games = lab.learning_games(choices_.matters_by_learned);
        by_learned_ = learning_games > 0;
        batch_ = Batch{lab.setup, std::max(choices_.sweep_games, kFewestForInterval)};
        if (by_learned_) batch_ = with_quick_learners(*batch_, learning_games);
        job_.start(lab.session.workers(), [batch = *batch_,
                                           figure = figure_](const Job<Sensitivity>::Port& port) {
            find_what_matters(batch, figure, {0, port.stop}, [&](const Sensitivity& found) {
                port.update([&](Sensitivity& shown) { shown = found; });
            });
        });
    }

    void draw_controls(Lab& lab) {
        const Control control{figure_.help + " Pick any figure to rank the rules by.", "", px(220)};
        if (const auto picked = pick_figure("Figure", figure_.label, *lab.setup.game, control))
            choices_.sweep_figure = picked->name;
        bool restart = judges_field(lab, choices_.matters_by_learned);
        if (!by_learned_) {
            flow(px(160), px(14));
            restart =
                games_field(lab.session, "Games each", choices_.sweep_games, kFewestForInterval,
                            "More games tell smaller changes from chance.") ||
                restart;
        }
        flow(px(84));
        if (run_button("Run", job_) || restart) start(lab);
    }

    void draw_step(Lab& lab, const std::string& rule, const Sensitivity::Step& step, Box row,
                   double reach) const {
        const std::string title = rule + ": " + step.words;
        const Contrast& contrast = step.contrast;
        const bool counts = contrast.is_beyond_chance();
        if (hot_spot(title, row)) {
            lab.session.set_rules(step.game->kind(), step.game->settings(), "");
            lab.session.attempt([&session = lab.session, title] {
                session.tell(Notice::Kind::Undoable, "Adopted " + title + ".");
            });
        }
        tooltip(fmt::format(
            "{}\n{} becomes {}. Chance could give a change of up to {}.\nClick to adopt these "
            "rules.",
            title, figure_.label, figure_.text(step.value), figure_.text(contrast.margin)));
        if (ImGui::IsItemHovered()) fill(row, faded(kText, 0.05F));
        paint_text(cut_left(row, row.GetWidth() * 0.27F), step.words, {kDim, kSmall});
        const float middle = std::round(row.GetCenter().x);
        const float end =
            middle + (row.GetWidth() / 2 - px(60)) * static_cast<float>(contrast.value / reach);
        fill({{std::min(middle, end), row.Min.y + px(3)},
              {std::max(middle, end), row.Max.y - px(3)}},
             counts ? kPlotted : kMuted, px(2));
        const bool falls = contrast.value < 0;
        const float left = falls ? end - px(62) : end + px(6);
        paint_text(
            {{left, row.Min.y}, {left + px(56), row.Max.y}},
            contrast.value == 0 ? "no change" : figure_.change_text(contrast.value),
            {counts ? kText : kDim, {Face::Regular, 13}, falls ? Align::Right : Align::Left});
        fill({{middle, row.Min.y}, {middle + px(1), row.Max.y}}, kDim, 0);
    }

    void draw_rule(Lab& lab, const Sensitivity::Rule& rule, double reach) const {
        const IdScope scope(rule.label);
        Box rows = take_row(px(kStepHeight) * static_cast<float>(rule.steps.size()) + px(6));
        fill(cut_top(rows, 1), kRaised, 0);
        cut_top(rows, px(4));
        const bool matters = std::ranges::any_of(
            rule.steps, [](const auto& step) { return step.contrast.is_beyond_chance(); });
        Box name = cut_left(rows, std::min(px(190), rows.GetWidth() / 4));
        paint_text(cut_top(name, px(kStepHeight)), rule.label,
                   {matters ? kText : kDim, matters ? kStrong : kBody});
        for (const Sensitivity::Step& step : rule.steps)
            draw_step(lab, rule.label, step, cut_top(rows, px(kStepHeight)), reach);
    }

    BalanceChoices& choices_;
    std::optional<Batch> batch_;
    /// The name in the choices, and what it stood for under the batch's rules.
    std::string named_;
    FigureTitle figure_;
    bool by_learned_ = false;
    Job<Sensitivity> job_;
};

}  // namespace

std::unique_ptr<LabView> make_matters_view(BalanceChoices& choices) {
    return std::make_unique<MattersView>(choices);
}

}  // namespace borough::ui
