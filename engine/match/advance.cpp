#include "engine/match/advance.h"

#include <nlohmann/json.hpp>

#include "engine/bots/protocol.h"
#include "engine/match/match_log.h"
#include "engine/match/result.h"
#include "engine/match/rolls.h"

namespace borough {
namespace {

void tell_of_end(const Match& match, const Lineup& lineup) {
    const Outcome outcome = outcome_at(match, match.cursor());
    const MatchLog log(match, match.cursor());
    for (Seat seat = 0; seat < std::ssize(lineup); ++seat) {
        if (lineup[seat]) lineup[seat]->finish({match.state(), seat, outcome, log});
    }
}

}  // namespace

std::string request_line(const Match& match, NodeId at) {
    const MatchLog log(match, at);
    return json_text(
        bot_request(match.game(), match.node(at).state, {.rng = match.stream(at), .log = &log}));
}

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
    if (match.over()) tell_of_end(match, lineup);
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
        if (match.over()) tell_of_end(match, lineup);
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
