#include "engine/lab/audit.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/match/advance.h"
#include "engine/match/match_log.h"

namespace borough {
namespace {

constexpr int kVariationsPerDecision = 3;
constexpr int kTriesPerVariation = 8;
/// A long game has this many of its decisions looked at, on average.
constexpr int kMostDecisionsPerGame = 60;

/// A match up to one decision, with other secrets.
struct Twin {
    Match match;
    Names changes;
};

class Auditor {
public:
    Auditor(const Match& match, Seat seat, Player& player, const std::stop_token& stop)
        : match_(match),
          game_(match.game()),
          seat_(seat),
          player_(player),
          stop_(stop),
          rng_(mix64(match.luck(kRoot).key() + static_cast<std::uint64_t>(seat))) {}

    void run(AuditReport& report) {
        std::vector<NodeId> decisions;
        for (const NodeId id : match_.line()) {
            if (match_.actor(id) == seat_) decisions.push_back(id);
        }
        for (const NodeId id : decisions) {
            if (rng_.below(static_cast<int>(decisions.size())) >= kMostDecisionsPerGame) continue;
            ++report.decisions;
            for (int variation = 0; variation < kVariationsPerDecision; ++variation) {
                if (stop_.stop_requested()) throw Cancelled();
                // Where no other secret moves fit what the seat has seen, the game deals the
                // secrets anew.
                const std::optional<Twin> twin = find_twin(id);
                const AnyState state =
                    twin ? twin->match.state() : game_.sample(match_.node(id).state, seat_, rng_);
                if (!twin && game_.read_all(state, kAllSeeing) ==
                                 game_.read_all(match_.node(id).state, kAllSeeing))
                    break;
                ++report.variations;
                std::string effect = first_effect(id, state, twin ? &twin->match : nullptr);
                if (effect.empty()) continue;
                report.leak = {match_.setup().index, seat_, match_.node(id).moves,
                               twin ? join(twin->changes) : "its secrets dealt again",
                               std::move(effect)};
                return;
            }
        }
    }

private:
    /// Later tries change less, since a twin must still fit every announced move.
    std::optional<Twin> find_twin(NodeId at) {
        for (int tries = 0; tries < kTriesPerVariation; ++tries) {
            std::optional<Twin> twin = try_twin(at, 1.0 / (1 + tries * tries));
            if (twin && !twin->changes.empty()) return twin;
        }
        return std::nullopt;
    }

    std::optional<Twin> try_twin(NodeId at, double boldness) {
        Setup setup = match_.setup();
        Names changes;
        if (const auto range = game_.turn_range(); range && rng_.below(3) == 0) {
            const int played = std::max(0, game_.turn(match_.node(at).state));
            setup.turns = std::min(range->override_max, played + 1 + rng_.below(range->max + 1));
            changes.push_back(fmt::format("the turn count overridden with {}", *setup.turns));
        }
        Match twin(setup);
        int moves_changed = 0;
        for (const NodeId id : match_.path(at)) {
            if (id == kRoot) continue;
            const Step& step = match_.node(id).step;
            const AnyState& before = match_.node(match_.node(id).parent).state;
            if (twin.actor() != step.actor) return std::nullopt;
            Move move = step.move;
            if (!game_.told(seat_, before, move, match_.node(at).state) &&
                rng_.fraction() < boldness) {
                move = another_secret(twin.state(), match_.node(at).state, move);
            }
            if (game_.refusal(twin.state(), move) != nullptr) return std::nullopt;
            // What the seat found out for itself is no secret from it.
            if (step.actor == seat_ &&
                game_.finding(twin.state(), move) != game_.finding(before, move))
                return std::nullopt;
            if (move != step.move && ++moves_changed <= 3) {
                changes.push_back(fmt::format("'{}' for '{}'", game_.words(move).text,
                                              game_.words(step.move).text));
            }
            twin.play({.actor = step.actor, .move = move});
        }
        if (moves_changed > 3) changes.push_back(fmt::format("{} more", moves_changed - 3));
        if (twin.actor() != seat_) return std::nullopt;
        return Twin{std::move(twin), std::move(changes)};
    }

    /// Any move from there that the seat would not have been told either.
    Move another_secret(const AnyState& before, const AnyState& now, Move fallback) {
        std::vector<Move> moves = game_.legal_moves(before);
        game_.odds(before).for_each([&](Move roll, double) { moves.push_back(roll); });
        std::erase_if(moves, [&](Move move) { return game_.told(seat_, before, move, now); });
        return moves.empty() ? fallback : moves[rng_.below(static_cast<int>(moves.size()))];
    }

    /// `twin` is the match that leads to the other state, if one does.
    std::string first_effect(NodeId at, const AnyState& other_state, const Match* twin) {
        const std::vector<Reading> seen = game_.read_all(match_.node(at).state, seat_);
        const std::vector<Reading> twins = game_.read_all(other_state, seat_);
        if (const auto [one, other] = std::ranges::mismatch(seen, twins); one != seen.end()) {
            const Field& field = game_.fields()[one - seen.begin()];
            return fmt::format("its view changed: {} went from {} to {}", field.name(),
                               reading_text(field, *one), reading_text(field, *other));
        }
        if (game_.describe(match_.node(at).state, seat_) != game_.describe(other_state, seat_) ||
            game_.legal_moves(match_.node(at).state) != game_.legal_moves(other_state)) {
            return "its view changed";
        }
        if (twin != nullptr && match_.log(at, seat_) != twin->log(twin->cursor(), seat_))
            return "its log changed";
        const Move played = match_.node(match_.node(at).next).step.move;
        const MatchLog log(match_, at);
        Decision decision{.rng = match_.stream(at), .log = &log, .stop = stop_};
        const Move instead = twin != nullptr ? ask(*twin, twin->cursor(), player_, "", stop_).move
                                             : player_.decide(other_state, decision);
        if (instead == played) return "";
        const bool repeats = ask(match_, at, player_, "", stop_).move == played;
        return fmt::format("its move changed from '{}' to '{}'{}", game_.words(played).text,
                           game_.words(instead).text,
                           repeats ? ""
                                   : ", though it does not repeat itself even with nothing varied: "
                                     "a bot must take all its randomness from its seed");
    }

    const Match& match_;
    const AnyGame& game_;
    Seat seat_;
    Player& player_;
    const std::stop_token& stop_;
    Rng rng_;
};

}  // namespace

AuditReport audit(const Setup& setup, const PlayerFactory& audited, int games,
                  const std::stop_token& stop,
                  const std::function<void(std::uint64_t, std::uint64_t)>& progress) {
    AuditReport report;
    const std::uint64_t total = static_cast<std::uint64_t>(games) * setup.game->seats();
    std::uint64_t done = 0;
    for (Seat seat = 0; seat < setup.game->seats() && !report.leak; ++seat) {
        Lineup lineup = make_lineup(setup);
        lineup[seat] = audited(seat);
        if (std::find(lineup.begin(), lineup.end(), nullptr) != lineup.end()) {
            throw InputError("an audit needs a bot in every seat, not a human");
        }
        Setup game = setup;
        for (int played = 0; played < games && !report.leak; ++played, ++game.index) {
            Match match(game);
            advance(match, lineup, {}, nullptr, stop);
            Auditor(match, seat, *lineup[seat], stop).run(report);
            if (progress) progress(++done, total);
        }
    }
    return report;
}

}  // namespace borough
