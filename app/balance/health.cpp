#include "app/balance/health.h"

#include "app/balance/controls.h"

namespace borough::ui {
namespace {

void draw_finding(Lab& lab, const Finding& finding) {
    const IdScope scope(finding.topic);
    const Colour colour = finding.is_problem ? kForced : finding.in_doubt ? kText : kGood;
    Box title = take_row(px(24));
    const Box mark = cut_left(title, px(26));
    if (finding.in_doubt && !finding.is_problem) {
        paint_text(mark, "?", {colour, kStrong, Align::Centre});
    } else {
        paint_icon(finding.is_problem ? Icon::Cross : Icon::Tick, mark.GetCenter(), colour, px(12));
    }
    paint_text(title, finding.topic, {colour, kStrong});
    ImGui::Indent(px(26));
    paragraph(finding.sentence);
    for (const Evidence& evidence : finding.evidence) {
        if (lab.posed != nullptr) break;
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

}  // namespace

void HealthSection::start(Lab& lab) {
    job_.start(lab.session.workers(), [setup = lab.setup, games = games_,
                                       learning_games = lab.session.workers().learning_games](
                                          const Job<std::vector<Finding>>::Port& port) {
        health_report(
            setup, games, {0, port.stop},
            [&](const Finding& finding) {
                port.update([&](std::vector<Finding>& all) { all.push_back(finding); });
            },
            learning_games);
    });
}

void HealthSection::draw(Lab& lab) {
    if (lab.posed != nullptr && findings().empty()) return;
    const IdScope scope("health");
    ImGui::Dummy({0, px(8)});
    heading("Health");
    if (lab.posed == nullptr) {
        paragraph("Does skill pay, and does some simple strategy win too often?", kDim, kSmall);
        const bool asked = run_button("Examine", job_);
        ImGui::SameLine(0, px(14));
        if (games_field(lab.session, "Games a finding", games_, kFewestHealthGames,
                        "More games find smaller faults, and take longer.") ||
            asked)
            start(lab);
    }
    // Beside the simple bots: the default bot, the seats, skill and the best generated strategy.
    const std::size_t expected = lab.setup.game->kind().balance.simple_bots.size() + 4;
    if (job_.running() || job_.stopped() || !job_.error().empty())
        draw_progress(lab, job_, rate(findings().size(), expected));
    for (const Finding& finding : findings()) draw_finding(lab, finding);
    if (job_.running()) paragraph("Playing on…", kDim);
}

}  // namespace borough::ui
