#pragma once

#include <vector>

#include "engine/games/borough/bots/simple.h"

// Bots that follow a script, their own or the other seat's.

namespace borough::battle {

/// A fixed opening, base and cycle of reinforcements.
class PatternBot {
public:
    struct Options {
        Integers opening;
        std::string base;
        Names cycle;
    };
    static ParameterTable<Options> options();
    static BotTraits traits(const BoroughBattle& game, Seat seat, const Settings& options);

    /// Throws an InputError for an unknown borough, or an opening that fits neither the seat nor
    /// `opening_soldiers`. Soldiers from a handicap are spread evenly.
    PatternBot(const BoroughBattle& game, Seat seat, const Options& options);

    Move choose(const BoroughBattle& game, const View& view, Decision& decision) const {
        if (decision.why != nullptr) decision.why->note = "Follows its fixed pattern.";
        if (view.phase == Phase::Building)
            return make_move(Verb::Reinforce, reinforcement(view.turn));
        if (view.phase == Phase::Bases) return make_move(Verb::Base, base(view.other.base));
        int borough = 0;
        while (borough < game.rules().count - 1 && view.own.opening[borough] >= opening_[borough])
            ++borough;
        return make_move(Verb::Place, borough);
    }

    /// The next borough if its own choice is taken.
    int base(int taken) const { return base_ == taken ? (base_ + 1) % boroughs_ : base_; }
    int reinforcement(int turn) const {
        return cycle_[static_cast<unsigned>(turn) % cycle_.size()];
    }

private:
    int boroughs_;
    Army opening_{};
    int base_ = 0;
    std::vector<int> cycle_;
};

/// Copies whatever it can see of the other seat, and is `even` otherwise.
struct MirrorBot {
    static BotTraits traits(const BoroughBattle& game, Seat /*seat*/, const Settings& /*options*/) {
        return {.set_up = BotTraits::SetUp::Copied, .seconds = seconds_for_move(game.rules())};
    }
    static Move choose(const BoroughBattle& game, const View& view, Decision& decision);
};

}  // namespace borough::battle
