#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"

namespace borough {

/// Plays any game for a program that does not know the rules. It holds numbered states, and answers
/// calls about them. docs/forward-model.md lists the calls.
class ForwardModel {
public:
    /// A game in progress.
    struct State {
        std::shared_ptr<const AnyGame> game;
        AnyState now;
        Luck luck;
        /// Since it was started or sampled.
        std::vector<PastMove> past = {};
        /// What `MoveLog::match_id` is made from, with the luck.
        std::uint64_t tag = 0;
    };
    using Opener = std::function<State(const std::string& path)>;

    /// `game` is the one that is started if a call names none.
    ForwardModel(std::shared_ptr<const AnyGame> game, Opener open, std::stop_token stop);
    /// For a bot in the midst of a decision. It may sample from its view of the true state, and has
    /// no other way to that state. The arguments must outlive the model.
    ForwardModel(const AnyGame& game, StateRef truth, const Decision& decision);

    /// One line of JSON for another. A bad call gets `{"error": ...}`, and changes nothing.
    std::string answer(std::string_view line);

private:
    Json carry_out(const Json& call);
    State start(const Json& call);
    State sample(const Json& call);
    Json play_out(const Json& call);
    std::int64_t id_in(const Json& number) const;
    State& state_in(const Json& call) { return states_.at(id_in(member(call, "state"))); }
    /// From the call's seed, or else the next of the model's own.
    Luck luck_for(const Json& call);
    /// Rolls the dice unless the call says not to, stores the state and describes it.
    Json keep(State state, const Json& call, std::optional<std::int64_t> id = {});

    std::shared_ptr<const AnyGame> game_;
    Opener open_;
    std::optional<StateRef> truth_;
    std::stop_token stop_;
    std::uint64_t seed_ = 0;
    std::uint64_t lucks_ = 0;
    std::map<std::int64_t, State> states_;
    std::int64_t last_id_ = 0;
    /// The bots of the last playout, since making one can take longer than a game.
    struct {
        std::shared_ptr<const AnyGame> game;
        std::string players;
        Lineup lineup;
    } playout_;
};

}  // namespace borough
