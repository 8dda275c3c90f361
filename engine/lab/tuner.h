#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/lab/meter.h"
#include "engine/lab/space.h"

namespace borough {

/// A bound on a figure, or on how often a condition comes true: "blow-outs under 5%",
/// "margin == 0 over 1%".
struct Limit {
    /// Throws an InputError.
    Limit(const AnyGame& game, std::string_view written);

    std::string text;
    /// Empty if it bounds one of the game's figures.
    std::string condition;
    FigureTitle figure;
    bool at_most = true;
    double bound = 0;
};

/// Learned players are slower than scripts, and no surer than these many games can show.
inline constexpr std::uint64_t kLearnedTuningGames = 10'000;

struct Tuning {
    Space space;
    FigureTitle figure;
    double target = 0.5;
    std::vector<Limit> limits = {};
    /// The games of the confirmation, and the most that one candidate gets in the search.
    std::uint64_t games = 0;

    /// In a game with one seat, a game with no winner is lost, and so decided.
    bool has_draws() const { return space.base().game->seats() > 1; }
};

/// A candidate's games. Its figures are the tuning's, and then each limit's.
struct Trial : Measured {
    std::size_t cell = 0;

    std::uint64_t decided(const Tuning& tuning) const;
    /// Of the tuning's figure. Empty if no game counts.
    std::optional<Estimate> estimate(const Tuning& tuning) const;
    /// Whether the target lies within its 95% interval. A seat's wins also need a decided game.
    bool meets_target(const Tuning& tuning) const;
    /// Empty if no game counts, and then the limit is not met.
    std::optional<double> limited(const Tuning& tuning, std::size_t limit) const;
    bool meets(const Tuning& tuning, std::size_t limit) const;
};

struct Tuned {
    /// The candidates still in the race, best first.
    std::vector<Trial> leaders;
    std::size_t candidates = 0;
    int rounds = 0;
    std::uint64_t games_spent = 0;
    /// The best candidate again, on a seed that the search never used.
    std::optional<Trial> confirmed;
    std::uint64_t fresh_seed = 0;
};

/// Successive halving over every legal combination, on common random numbers. Each round doubles
/// the games of those left, and drops the worse half and any that cannot catch up. Throws an
/// InputError if no combination is legal.
Tuned tune(const Tuning& tuning, const Execution& execution = {},
           const std::function<void(const Tuned&)>& on_round = nullptr);

/// The answer and its confirmation, in sentences.
std::string tuned_text(const Tuning& tuning, const Tuned& tuned);
Json tuned_json(const Tuning& tuning, const Tuned& tuned);

}  // namespace borough
