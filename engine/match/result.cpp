#include "engine/match/result.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "engine/bots/protocol.h"
#include "engine/core/error.h"

namespace borough {

Outcome outcome_at(const Match& match, NodeId at) {
    const AnyGame& game = match.game();
    const AnyState& state = match.node(at).state;
    if (game.actor(state) == kNobody) return game.outcome(state);
    Outcome outcome{.winner = kUnfinished};
    const Standing standing = game.standing(state, kAllSeeing);
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        outcome.scores[seat] = static_cast<int>(std::lround(standing.scores[seat]));
    }
    return outcome;
}

Json outcome_json(const Match& match, NodeId at) {
    return outcome_json(match.game(), outcome_at(match, at));
}

Json result_json(const Match& match) {
    const AnyGame& game = match.game();
    std::vector<PlayedMove> played;
    Names moves;
    Names rolls;
    for (const NodeId id : match.path(match.cursor())) {
        const Step& step = match.node(id).step;
        if (step.move == kNoMove) continue;
        (step.actor >= 0 ? moves : rolls).push_back(game.words(step.move).text);
        if (step.kind == Step::Kind::Play) played.push_back({step.actor, step.move});
    }
    Json details;
    game.write_details(match.state(), played, details);
    Json json{{"game", game.kind().name},
              {"seed", match.setup().seed},
              {"index", match.setup().index},
              {"players", match.setup().player_texts()}};
    json.update(outcome_json(match, match.cursor()));
    json.update({{"moves", moves}, {"rolls", rolls}, {"details", details}});
    return json;
}

Match play_position(const std::shared_ptr<const AnyGame>& game, const Json& position) {
    const auto [moves, turns] = game->read_position(position);
    const PlayerSpec person{std::string(PlayerSpec::kHuman)};
    Match match({.game = game, .players = std::vector(game->seats(), person), .turns = turns});
    for (const Move move : moves) {
        if (match.over()) {
            throw InputError(
                fmt::format("turn {} is not complete: every seat must move in it", turns + 1));
        }
        match.play({.actor = match.actor(), .move = move});
    }
    return match;
}

OpenPosition open_position(const std::shared_ptr<const AnyGame>& game, const Json& position) {
    const std::vector<Move> moves = game->read_position(position).moves;
    const TurnRange range = game->turn_range().value_or(TurnRange{});
    const Json* const known = optional_member(position, "turns");
    const auto last = static_cast<int>(
        known != nullptr ? as_integer(*known, "turns", 0, range.override_max) : range.max);
    AnyState state = game->start(last);
    for (const Move move : moves) {
        if (game->actor(state) == kNobody) {
            throw InputError(
                known != nullptr
                    ? fmt::format("turns is {}, but the position has moves after that turn", last)
                    : fmt::format("the position has moves after turn {}, the last that the rules "
                                  "allow; give its count as \"turns\"",
                                  last));
        }
        state = game->after(state, move);
    }
    return {state, known != nullptr};
}

}  // namespace borough
