#pragma once

#include "engine/core/any_game.h"
#include "engine/games/borough/bots/habits.h"
#include "engine/games/borough/bots/traits.h"
#include "engine/games/borough/learning/features.h"
#include "engine/games/borough/learning/library.h"

namespace borough::battle {

/// Plays a learned policy: it samples each move by the odds that a network, or an opening book,
/// gives.
class MasterBot {
public:
    struct Options {
        std::string file;
        int games = 0;
        int counter = 0;
        bool afresh = false;
        Habit habit = Habit::None;
    };
    static ParameterTable<Options> options();
    static BotTraits traits(const BoroughBattle& game, Seat seat, const Settings& options);
    static SharedPolicy starting_policy(const Rules& rules, const Options& options);

    /// Any learning that the options ask for waits for the first move. Throws an InputError for a
    /// damaged file. One that is missing fails the first move, so that a replay opens without it.
    MasterBot(const AnyGame& game, Options options);
    MasterBot(const AnyGame& game, SharedPolicy policy);

    /// Every legal move in order, with its odds. They last until the next call.
    std::span<const Choice> weigh(const BoroughBattle& game, const View& view,
                                  const std::stop_token& stop) const;
    Move choose(const BoroughBattle& game, const View& view, Decision& decision) const;

private:
    void get_ready(const Rules& rules, const std::stop_token& stop) const;

    const AnyGame& game_;
    Options options_;
    // None of these remembers anything of a game.
    mutable SharedPolicy policy_;
    mutable std::optional<Features> features_;
    mutable bool knows_rules_ = false;
    mutable bool by_book_ = false;
    mutable Activations activations_;
    mutable std::vector<Choice> choices_;
};

BotKind master_bot_kind();

}  // namespace borough::battle
