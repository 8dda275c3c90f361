#include "engine/bots/protocol.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/bots/scores.h"
#include "engine/bots/stated_beliefs.h"
#include "engine/core/text.h"

namespace borough {
namespace {

constexpr int kProtocol = 1;
constexpr std::size_t kLongestNote = 4096;

Json log_json(const std::vector<LogLine>& lines) {
    Json log = Json::array();
    for (const LogLine& line : lines) {
        log.push_back({{"seat", line.actor >= 0 ? Json(line.actor) : Json()}, {"move", line.move}});
        if (!line.finding.empty()) log.back()["finding"] = line.finding;
    }
    return log;
}

/// A sweep plays one luck under many rules, and those are different games too.
std::string match_text(const Json& rules, const MoveLog& log) {
    return fmt::format("{:016x}", mix64(log.match_id() + text_hash(json_text(rules))));
}

}  // namespace

Json view_json(const AnyGame& game, StateRef state, Seat viewer) {
    Json view = Json::object();
    const std::vector<Reading> readings = game.read_all(state, viewer);
    for (std::size_t at = 0; at < readings.size(); ++at) {
        const Field& field = game.fields()[at];
        Json* place = &view;
        for (const std::string& part : field.path) place = &(*place)[part];
        if (!readings[at].known()) continue;
        const int value = readings[at].value;
        *place = field.labels.empty() ? Json(value) : Json(field.text(value));
    }
    return view;
}

Json outcome_json(const AnyGame& game, const Outcome& outcome) {
    return {{"finished", outcome.winner != kUnfinished},
            {"winner", outcome.winner >= 0 ? Json(outcome.winner) : Json()},
            {"scores", std::vector(outcome.scores.begin(), outcome.scores.begin() + game.seats())}};
}

Move legal_move(const AnyGame& game, StateRef state, const std::string& text) {
    return with_context(fmt::format("the move {}", in_quotes(text)), [&] {
        const Move move = game.parse_move(text);
        if (const char* reason = game.refusal(state, move)) throw InputError(reason);
        return move;
    });
}

Json bot_request(const AnyGame& game, StateRef state, const Decision& decision) {
    const Seat seat = game.actor(state);
    const Json rules = settings_json(game.kind().parameters, game.settings());
    return {{"protocol", kProtocol},
            {"game", game.kind().name},
            {"seat", seat},
            {"rules", rules},
            {"view", view_json(game, state, seat)},
            {"log", log_json(decision.log->lines())},
            {"moves", move_texts(game, game.legal_moves(state))},
            {"seed", decision.rng.sealed_seed()},
            {"match", match_text(rules, *decision.log)}};
}

Json end_event(const AnyGame& game, const GameOver& end) {
    Json event{
        {"protocol", kProtocol},
        {"event", "end"},
        {"match", match_text(settings_json(game.kind().parameters, game.settings()), end.log)},
        {"seat", end.seat}};
    event.update(outcome_json(game, end.outcome));
    event["view"] = view_json(game, end.state, kAllSeeing);
    return event;
}

BotReply parse_bot_reply(const AnyGame& game, StateRef state, std::string_view line) {
    std::string rest(line);
    Scores scores = read_scores(game, game.actor(state), cut_member(rest, "scores"));
    StatedBeliefs stated = read_beliefs(game, cut_member(rest, "beliefs"));
    const Json json = with_context(in_quotes(line), [&] { return parse_json(rest); });
    if (json.is_object() && json.contains("call") && !json.contains("move"))
        return {.call = json_text(json["call"])};
    BotReply reply{.move = legal_move(game, state, as_text(member(json, "move"), "move")),
                   .bad_scores = std::move(scores.complaint),
                   .bad_beliefs = std::move(stated.complaint)};
    reply.why.candidates = std::move(scores.candidates);
    reply.why.beliefs = std::move(stated.beliefs);
    if (const Json* events = optional_member(json, "subscribe"))
        reply.wants_end = std::count(events->begin(), events->end(), "end") > 0;
    std::string& note = reply.why.note;
    if (const Json* given = optional_member(json, "note")) {
        note = (given->is_string() ? given->get<std::string>() : json_text(*given))
                   .substr(0, kLongestNote);
    }
    for (const auto& [part, complaint] :
         {std::pair("scores", reply.bad_scores), std::pair("beliefs", reply.bad_beliefs)}) {
        if (!complaint.empty())
            note +=
                fmt::format("{}Left out of its {}: {}.", note.empty() ? "" : "\n", part, complaint);
    }
    return reply;
}

}  // namespace borough
