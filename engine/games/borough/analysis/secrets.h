#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <vector>

#include "engine/core/analysis.h"
#include "engine/core/any_game.h"
#include "engine/games/borough/analysis/spreads.h"
#include "engine/games/borough/bots/traits.h"

// What the other seat may be hiding, under a stated model of it.

namespace borough::battle {

struct Secret {
    /// Its concealed soldiers, and those that it has yet to place.
    Army soldiers{};
    int base = kNoBorough;
    double chance = 0;
};

struct Secrets {
    /// Their chances add up to 1.
    std::vector<Secret> cases;
    /// How many samples they come from. 0 if they are all that the model allows.
    int samples = 0;
    /// What the seat has seen rules the model out, so these follow the broad one.
    bool model_failed = false;
};

/// The openings and bases of one kind of player. Threads may share it.
class SetUpModel {
public:
    /// Throws an InputError if the bot's options do not fit the rules. The game must outlive it.
    /// Watching a bot takes no more than about `seconds`.
    SetUpModel(const AnyGame& game, Seat modelled, BotChoice bot, double seconds);

    /// "sets up as classic does"
    std::string words() const;
    /// A bot that thinks has no formula, so its model is ready only once it has been watched.
    bool ready() const { return kind_ != Kind::Watched || has_watched_; }
    void watch(const Execution& execution);
    /// The estimated time of watching, whether or not it is done.
    double watching_seconds() const { return watching_seconds_; }

    /// Those that agree with the view. Until it is ready, it answers as the broad model.
    Secrets secrets(const View& view) const;

private:
    enum class Kind : std::uint8_t { Broad, Classic, Random, Fixed, Watched };

    void plan_watching(const BotTraits& traits, double seconds);
    Secrets secrets(const View& view, Kind kind) const;
    /// Of an opening of `soldiers`, or of what is left to place of one.
    double opening_chance(Kind kind, const Army& opening, int soldiers) const;
    Army sample_opening(Kind kind, int soldiers, Rng& rng) const;
    std::vector<int> bases(const View& view, Kind kind) const;

    const AnyGame& game_;
    const Rules& rules_;
    Seat modelled_;
    BotChoice bot_;
    Kind kind_ = Kind::Broad;
    Army fixed_opening_{};
    int fixed_base_ = kNoBorough;
    int set_ups_to_watch_ = 0;
    double watching_seconds_ = 0;
    bool too_slow_to_watch_ = false;
    std::mutex watching_;
    std::vector<Secret> watched_;
    std::atomic<bool> has_watched_ = false;
};

}  // namespace borough::battle
