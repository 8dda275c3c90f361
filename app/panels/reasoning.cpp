#include "app/panels/reasoning.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/lab/table.h"

namespace borough::ui {
namespace {

bool is_decision(const Session& session, NodeId id) {
    const Step& step = session.match().node(id).step;
    return step.kind == Step::Kind::Play && step.actor >= 0 &&
           (session.sees_all() || step.actor == session.viewer());
}

/// The latest decision that the viewer may see into. After a whole turn, one with candidates is
/// preferred to a later one without.
NodeId decision_to_show(const Session& session) {
    const Match& match = session.match();
    NodeId latest = kNoNode;
    int looked_at = 0;
    for (NodeId id = session.shown(); id != kRoot; id = match.node(id).parent) {
        if (!is_decision(session, id)) continue;
        const auto& why = match.node(id).step.why;
        if (session.step_is_chosen() || (why && !why->candidates.empty())) return id;
        if (latest == kNoNode) latest = id;
        if (++looked_at == match.game().seats()) break;
    }
    return latest;
}

std::string value_text(double value, Explanation::Unit unit) {
    if (unit == Explanation::Unit::Chance) return percent(value, 1);
    return unit == Explanation::Unit::Points ? fmt::format("{:+.2f}", value)
                                             : fmt::format("{:.4g}", value);
}

void draw_candidates(const AnyGame& game, const Step& step) {
    std::vector<Candidate> candidates = step.why->candidates;
    std::ranges::stable_sort(candidates, std::greater{}, [&](const Candidate& candidate) {
        return std::pair(candidate.move == step.move, candidate.value);
    });
    double largest = 1e-9;
    for (const Candidate& candidate : candidates)
        largest = std::max(largest, std::abs(candidate.value));
    for (const Candidate& candidate : candidates) {
        const bool chosen = candidate.move == step.move;
        Box row = take_row(px(22));
        paint_text(cut_left(row, row.GetWidth() * 0.3F), game.words(candidate.move).brief,
                   {chosen ? kText : kDim});
        paint_text(cut_right(row, px(54)), value_text(candidate.value, step.why->unit),
                   {chosen ? kText : kDim, kSmall, Align::Right});
        row = inset(row, px(2), px(3));
        const float share = static_cast<float>(std::max(0.0, candidate.value) / largest);
        fill(cut_left(row, std::max(px(3), row.GetWidth() * share)),
             chosen ? seat_colour(step.actor) : kMuted, px(3));
    }
}

}  // namespace

void ReasoningPanel::draw(Session& session) {
    const NodeId id = decision_to_show(session);
    const AnyGame& game = session.game();
    if (id == kNoNode || !session.match().node(id).step.why) {
        heading("Reasoning");
        paragraph("A bot's reasons for its move appear here.", kDim, kSmall);
        return;
    }
    const Step& step = session.match().node(id).step;
    heading(fmt::format("Why {} chose {}", step.player, game.words(step.move).brief));
    const Scroller body("reasons");
    draw_candidates(game, step);
    paragraph(step.why->note, kDim, kSmall);
}

}  // namespace borough::ui
