#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/game.h"

// What a bot declares about itself, so that the kernel and the analysis need not know its name.

namespace borough::battle {

/// All that a bot does, if it never looks at the board.
struct Script {
    enum class Opening : std::uint8_t { Fixed, Uniform, Classic };

    Opening opening = Opening::Uniform;
    Army fixed_opening{};
    /// kNoBorough is uniform.
    int base = kNoBorough;
    /// The borough for each of kMaxTurns turns. Empty is uniform.
    std::vector<int> cycle = {};
    /// It also scouts and marches at random, where the rules allow that.
    bool uses_tactics = false;
    /// The cycle holds only after its own opening.
    bool needs_own_opening = false;
};

/// With the defaults, the kernel leaves a bot alone and `master` stands in for it in the analysis.
struct BotTraits {
    /// How to model its set-up, if it has no script: not at all, as an even opening while it has
    /// nothing to copy, or by sampling its set-ups.
    enum class SetUp : std::uint8_t { Unknown, Copied, Sampled };

    std::optional<Script> script = {};
    SetUp set_up = SetUp::Unknown;
    /// An estimate for one move, on the machine of the docs' measurements. 0 if it has none.
    double seconds = 0;
    /// It searches, so it is played out only if the budget allows.
    bool thinks = false;
    /// If it cannot play, what to call it: "a policy whose file is gone".
    std::string missing = {};
};

/// A bot declares its traits in a static function `traits` of this type.
using TraitsFunction = BotTraits (*)(const BoroughBattle&, Seat, const Settings& options);

/// Throws an InputError if the options do not fit the rules.
inline BotTraits traits_of(const AnyGame& game, const BotChoice& bot, Seat seat) {
    for (const BotKind& kind : game.kind().bots) {
        const auto* traits = std::any_cast<TraitsFunction>(&kind.traits);
        if (kind.name == bot.name && traits != nullptr)
            return (*traits)(typed_game<BoroughBattle>(game), seat, bot.options);
    }
    return {};
}

/// For a bot whose time goes with the boroughs and the kinds of move.
inline double seconds_for_move(const Rules& rules, double for_borough = 2e-8) {
    return for_borough * (rules.count * (rules.marches > 0 ? 2 : 1));
}

}  // namespace borough::battle
