#include "engine/match/carry_over.h"

#include <vector>

#include "engine/core/error.h"

namespace borough {
namespace {

std::shared_ptr<const Explanation> lapsed_reasons() {
    auto why = std::make_shared<Explanation>();
    why->note = "It chose this under other content. Ask it again for its reasons now.";
    return why;
}

/// kNoNode if the step does not fit there.
NodeId attach_carried(const AnyGame& from, Step step, Match& match, NodeId parent) {
    if (step.kind == Step::Kind::Play && match.actor(parent) == kNobody) return kNoNode;
    const AnyGame& to = match.game();
    try {
        if (step.move != kNoMove) step.move = to.parse_move(from.words(step.move).text);
        if (step.kind == Step::Kind::Edit) {
            const Field& field = from.fields()[step.field];
            step.field = find_field(to.fields(), field.name());
            step.value = to.fields()[step.field].parse(field.text(step.value));
        }
        if (step.why) step.why = lapsed_reasons();
        step.earlier_rules.clear();
        return match.attach(parent, std::move(step));
    } catch (const InputError&) {
        return kNoNode;
    }
}

}  // namespace

CarriedMatch carry_over(const Match& match, std::shared_ptr<const AnyGame> game) {
    Setup setup = match.setup();
    setup.game = std::move(game);
    Match carried(setup);
    std::vector<NodeId> twins{kRoot};
    for (const Node& node : std::span(match.nodes()).subspan(1)) {
        const NodeId parent = twins[node.parent];
        twins.push_back(
            parent == kNoNode ? kNoNode : attach_carried(match.game(), node.step, carried, parent));
    }
    const auto nearest = [&](NodeId id) {
        while (twins[id] == kNoNode) id = match.node(id).parent;
        return twins[id];
    };
    carried.restore(nearest(match.line().back()), nearest(match.cursor()), kRoot);
    return {std::move(carried), twins[match.cursor()] != kNoNode};
}

}  // namespace borough
