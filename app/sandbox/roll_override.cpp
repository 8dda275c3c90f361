#include "app/sandbox/roll_override.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/match/rolls.h"

namespace borough::ui {
namespace {

void draw_outcomes(Session& session, NodeId roll) {
    const Match& match = session.match();
    const Node& node = match.node(roll);
    const Move seeded = seeded_roll(match, node.parent).move;
    session.game().odds(match.node(node.parent).state).for_each([&](Move outcome, double chance) {
        if (chance == 0) return;
        const IdScope scope(outcome);
        const MoveWords words = session.game().words(outcome);
        const std::string item = fmt::format("{}, {}{}", words.brief, percent(chance, 0),
                                             outcome == seeded ? ", as rolled" : "");
        if (menu_item(item, outcome == node.step.move, words.text))
            session.override_roll(roll, outcome);
    });
}

}  // namespace

void RollOverride::draw(Session& session) {
    const Match& match = session.match();
    const AnyGame& game = session.game();
    const std::vector<NodeId> rolls =
        session.sees_all() ? latest_rolls(match, match.cursor()) : std::vector<NodeId>{};
    std::string why_not;
    if (rolls.empty())
        why_not = session.sees_all() ? "Nothing has been rolled yet."
                                     : "A seat may not choose its luck. See as Everything.";
    const auto title = [&](std::size_t place) {
        const NodeId before = match.node(rolls[place]).parent;
        const std::string phase =
            capitalised(game.phase_name(game.slot(match.node(before).state).phase)) + ": ";
        const std::string outcome = game.words(seeded_roll(match, before).move).brief;
        return outcome.starts_with(phase) ? outcome : phase + outcome;
    };
    const std::size_t shown = std::min(place_, std::max<std::size_t>(rolls.size(), 1) - 1);

    caption("Rolled", kDim, kSmall);
    ImGui::SameLine();
    const Control which{
        "The latest rolls, as the seed gives them. The timeline reaches earlier ones.", why_not,
        px(166)};
    if (begin_dropdown("Roll", rolls.empty() ? "" : title(shown), which, Look::Plain,
                       {kText, kSmall})) {
        for (std::size_t place = 0; place < rolls.size(); ++place) {
            const IdScope scope(rolls[place]);
            if (menu_item(title(place), place == shown, "",
                          match.node(rolls[place]).step.by_hand ? kForced : kText))
                place_ = place;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    const Step* step = rolls.empty() ? nullptr : &match.node(rolls[shown]).step;
    const bool forced = step != nullptr && step->by_hand;
    const Control outcome{
        "Force another outcome. No player is told, no other draw changes, and the line as it was "
        "rolled is kept.",
        why_not, px(120)};
    if (begin_dropdown("Override", forced ? game.words(step->move).brief : "Override", outcome,
                       Look::Plain, {forced ? kForced : kText, kSmall})) {
        if (step != nullptr) draw_outcomes(session, rolls[shown]);
        ImGui::EndCombo();
    }
}

}  // namespace borough::ui
