#include "engine/match/rolls.h"

#include <algorithm>
#include <span>

namespace borough {

Step seeded_roll(const Match& match, NodeId at) {
    Rng rng = match.stream(at);
    const Move move = match.game().odds(match.node(at).state).roll(rng);
    return {.actor = kChance, .move = move, .draws = rng.draws()};
}

std::vector<Move> possible_rolls(const Match& match, NodeId at) {
    std::vector<Move> outcomes;
    match.game().odds(match.node(at).state).for_each([&](Move outcome, double chance) {
        if (chance > 0) outcomes.push_back(outcome);
    });
    return outcomes;
}

std::vector<NodeId> latest_rolls(const Match& match, NodeId at) {
    std::vector<NodeId> rolls;
    for (; at != kRoot; at = match.node(at).parent) {
        const Node& node = match.node(at);
        if (node.step.actor != kChance) {
            if (!rolls.empty()) break;
        } else if (possible_rolls(match, node.parent).size() > 1) {
            rolls.push_back(at);
        }
    }
    std::ranges::reverse(rolls);
    return rolls;
}

void override_roll(Match& match, NodeId roll, Move outcome) {
    Match changed = match;
    changed.go_to(match.node(roll).parent);
    if (const Step seeded = seeded_roll(changed, changed.cursor()); seeded.move == outcome) {
        changed.play(seeded);
    } else {
        changed.play_by_hand(std::span(&outcome, 1));
    }
    while (changed.actor() == kChance) {
        const Step* recorded = changed.recorded_step();
        changed.play(recorded != nullptr ? *recorded : seeded_roll(changed, changed.cursor()));
    }
    match = std::move(changed);
}

}  // namespace borough
