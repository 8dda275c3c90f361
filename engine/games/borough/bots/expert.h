#pragma once

#include "engine/core/decision.h"
#include "engine/games/borough/bots/traits.h"

namespace borough::battle {

/// A fair planner. For a few turns on which the battle may come, it samples worlds that
/// fit what it knows, and finds the spread of its next soldiers that wins most of them. A move's
/// value is that of the best plans that begin with it.
class ExpertBot {
public:
    enum class Assume : std::uint8_t { Any, Classic, Random, Even, Mirror };
    struct Options {
        Assume assume = Assume::Any;
        int samples = 256;
    };
    static ParameterTable<Options> options();
    static BotTraits traits(const BoroughBattle& game, Seat seat, const Settings& options);

    ExpertBot(const BoroughBattle& /*game*/, Seat /*seat*/, Options options) : options_(options) {}

    Move choose(const BoroughBattle& game, const View& view, Decision& decision) const;

private:
    Options options_;
};

/// A declared cheat: `expert`, shown every secret.
class OracleBot {
public:
    using Options = ExpertBot::Options;
    static ParameterTable<Options> options() { return ExpertBot::options(); }
    static BotTraits traits(const BoroughBattle& game, Seat seat, const Settings& options) {
        return {.seconds = ExpertBot::traits(game, seat, options).seconds, .thinks = true};
    }

    OracleBot(const BoroughBattle& game, Seat seat, Options options)
        : expert_(game, seat, options) {}

    Move cheat(const BoroughBattle& game, const State& state, Decision& decision) const {
        const Move move =
            expert_.choose(game, BoroughBattle::revealed_view(state, state.actor), decision);
        if (decision.why != nullptr)
            decision.why->note = "Cheats: it sees every secret. " + decision.why->note;
        return move;
    }

private:
    ExpertBot expert_;
};

}  // namespace borough::battle
