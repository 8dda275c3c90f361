#include "engine/match/advance.h"

#include "engine/match/match_log.h"
#include "engine/match/rolls.h"

namespace borough {

Step ask(const Match& match, NodeId at, Player& player, std::string player_text,
         const std::stop_token& stop) {
    const AnyState& state = match.node(at).state;
    auto why = std::make_shared<Explanation>();
    const MatchLog log(match, at);
    Decision decision{.rng = match.stream(at), .why = why.get(), .log = &log, .stop = stop};
    const Move move = player.decide(state, decision);
    if (match.game().refusal(state, move) != nullptr) {
        throw_illegal_bot_move(match.game(), state, move);
    }
    return {.actor = match.actor(at),
            .move = move,
            .player = std::move(player_text),
            .draws = decision.rng.draws(),
            .why = std::move(why)};
}

Halt advance(Match& match, const Lineup& lineup, Goal goal,
             const std::function<bool(const Match&)>& on_step, const std::stop_token& stop) {
    for (int steps = 0;; ++steps) {
        if (stop.stop_requested()) throw Cancelled();
        const Seat actor = match.actor();
        if (actor == kNobody) return Halt::Over;
        if (steps >= goal.steps || match.game().turn(match.state()) >= goal.turn) return Halt::Goal;
        const bool person = actor >= 0 && lineup[actor] == nullptr;
        const Step* recorded = match.recorded_step();
        if (person && (recorded == nullptr || !goal.repeat_people)) return Halt::Person;
        if (recorded != nullptr) {
            match.play(*recorded);
        } else if (actor == kChance) {
            match.play(seeded_roll(match, match.cursor()));
        } else {
            match.play(ask(match, match.cursor(), *lineup[actor],
                           match.setup().players[actor].text(), stop));
        }
        if (on_step && !on_step(match)) return Halt::Asked;
    }
}

NodeId previous_turn(const Match& match) {
    const auto turn_at = [&](NodeId id) { return match.game().turn(match.node(id).state); };
    NodeId id = match.cursor();
    // Edits and rerolls take no time, so going back must pass at least one move.
    while (id != kRoot && match.node(id).step.kind != Step::Kind::Play) id = match.node(id).parent;
    if (id == kRoot) return kRoot;
    id = match.node(id).parent;
    while (id != kRoot && turn_at(match.node(id).parent) == turn_at(id)) id = match.node(id).parent;
    return id;
}

}  // namespace borough
