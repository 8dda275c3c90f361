#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/lab/batch.h"
#include "engine/lab/space.h"

namespace borough {

/// A bound on how often a condition comes true: "tie rule decides under 2%", "margin == 0 over 1%".
struct Limit {
    /// Throws an InputError.
    Limit(const AnyGame& game, std::string_view written);

    std::string text;
    std::string condition;
    bool at_most = true;
    double share = 0;
};

/// Learned players are slower than scripts, and no surer than these many games can show.
inline constexpr std::uint64_t kLearnedTuningGames = 10'000;

struct Tuning {
    Space space;
    /// For seat 0.
    double target = 0.5;
    /// Whether the target is a share of the games that have a winner, not of all.
    bool of_decided = false;
    std::vector<Limit> limits = {};
    /// The games of the confirmation, and the most that one candidate gets in the search.
    std::uint64_t games = 0;

    /// In a game with one seat, a game with no winner is lost, and so decided.
    bool has_draws() const { return space.base().game->seats() > 1; }
};

struct Trial {
    std::size_t cell = 0;
    Tally tally = {};
    /// For each limit, the games in which its condition came true.
    std::vector<std::uint64_t> hits = {};

    std::uint64_t decided(const Tuning& tuning) const;
    std::uint64_t counted(const Tuning& tuning) const;
    double win_rate(const Tuning& tuning) const;
    /// Whether any game was decided, and the target lies within the win rate's 95% interval.
    bool meets_target(const Tuning& tuning) const;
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

/// "0.5" or "50%". Throws an InputError that begins with `what`.
double parse_share(std::string_view what, std::string_view text);

}  // namespace borough
