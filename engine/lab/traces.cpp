#include "engine/lab/traces.h"

#include <algorithm>
#include <utility>

#include "engine/match/condition.h"

namespace borough {
namespace {

/// Who was ahead on points after each turn.
class Leaders {
public:
    explicit Leaders(const AnyGame& game) : game_(&game) {}

    /// Returns true if a turn has just ended. A game may end within one.
    bool follow(StateRef state, bool is_first) {
        if (is_first) {
            seats.clear();
            turn_ = kSetUp;
        }
        const int turn = game_->turn(state);
        if (std::exchange(turn_, turn) == turn && game_->actor(state) != kNobody) return false;
        const Standing standing = game_->standing(state, kAllSeeing);
        const auto scores = std::span(standing.scores).first(game_->seats());
        const auto best = std::ranges::max_element(scores);
        seats.push_back(std::ranges::count(scores, *best) > 1
                            ? kNobody
                            : static_cast<Seat>(best - scores.begin()));
        return true;
    }

    std::vector<Seat> seats;

private:
    const AnyGame* game_;
    int turn_ = kSetUp;
};

}  // namespace

Trace lead_changes_trace(const AnyGame& game) {
    return [leaders = Leaders(game), ahead = kNobody, changes = 0](StateRef state,
                                                                   PlayedMove played) mutable {
        const bool is_first = played.move == kNoMove;
        if (is_first) {
            ahead = kNobody;
            changes = 0;
        }
        if (!leaders.follow(state, is_first) || leaders.seats.back() == kNobody) return changes;
        const Seat before = std::exchange(ahead, leaders.seats.back());
        return changes += before != kNobody && before != ahead ? 1 : 0;
    };
}

Trace comeback_trace(const AnyGame& game) {
    return [&game, leaders = Leaders(game)](StateRef state, PlayedMove played) mutable {
        if (!leaders.follow(state, played.move == kNoMove) || game.actor(state) != kNobody)
            return 0;
        const Seat winner = game.outcome(state).winner;
        const Seat halfway = leaders.seats[(leaders.seats.size() - 1) / 2];
        return winner >= 0 && halfway != kNobody && halfway != winner ? 1 : 0;
    };
}

Trace class_trace(const AnyGame& game, const Classification& classification) {
    return [&game, class_of = classification.class_of](StateRef state, PlayedMove /*played*/) {
        return game.actor(state) == kNobody ? class_of(state) : -1;
    };
}

Trace condition_trace(const AnyGame& game, std::string_view condition) {
    return [watcher = Watcher(game, Condition(game, condition)), met = false](
               StateRef state, PlayedMove played) mutable {
        met = played.move == kNoMove ? watcher.begin(state)
                                     : met || watcher.comes_true(state, played);
        return met ? 1 : 0;
    };
}

bool is_blow_out(const Outcome& outcome, int seats) {
    int runner_up = 1;
    for (Seat seat = 0; seat < seats; ++seat) {
        if (seat != outcome.winner) runner_up = std::max(runner_up, outcome.scores[seat]);
    }
    return outcome.winner >= 0 && outcome.scores[outcome.winner] >= 3 * runner_up;
}

void Tracer::clear() {
    for (auto& column : values) column.clear();
}

void Tracer::begin_game(std::uint64_t /*index*/, StateRef state) {
    for (std::size_t at = 0; at < traces_.size(); ++at)
        values[at].push_back(traces_[at](state, kNothingPlayed));
}

bool Tracer::after_move(PlayedMove played, Slot /*slot*/, StateRef state) {
    for (std::size_t at = 0; at < traces_.size(); ++at)
        values[at].back() = traces_[at](state, played);
    return true;
}

}  // namespace borough
