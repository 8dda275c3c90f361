#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/lab/batch.h"
#include "engine/lab/statistics.h"

// Everything that is counted of a batch beyond who won, for one set-up or for two on the same luck.

namespace borough {

/// Games are counted in groups, by index. The spread between groups gives any figure an interval.
inline constexpr int kGroups = 64;
using Grouped = std::array<std::int64_t, kGroups>;

/// Figures that need the score after every turn come from this many games at the start of the
/// batch.
inline constexpr std::uint64_t kSampledGames = 20'000;
inline constexpr std::uint64_t kNoGame = UINT64_MAX;

struct Figures {
    struct Bin {
        Grouped games{};
        /// Seat 0's wins; or, for a mean, the sum of the values.
        Grouped sum{};
        /// The first game in the bin; for a mean, the first with a value above 0.
        std::uint64_t example = kNoGame;
    };
    using Series = std::map<int, Bin>;

    Tally tally;
    /// One for each of `FigurePlan::columns`.
    std::vector<Series> series;

    Figures& operator+=(const Figures& other);
};

/// Which figures a game has under its rules.
struct FigurePlan {
    explicit FigurePlan(const AnyGame& game);

    /// The columns after those of `facts`.
    enum Extra : std::uint8_t { Winner, LeadChanges, Comeback, BlowOut, ExtraCount };

    /// The fields that are read at the end of each game, and the figure that each belongs to.
    std::vector<int> facts;
    std::vector<const FigureKind*> kinds;
    std::size_t columns() const { return facts.size() + ExtraCount; }
};

struct Study {
    Figures now;
    /// The pinned set-up's, over the same games.
    std::optional<Figures> before;
    /// For each seat, the games that it won in just one of the two.
    std::array<std::uint64_t, kMaxSeats> discordant{};

    Study& operator+=(const Study& other);
    /// A seat's win rate now less before, and the 95% paired interval of that.
    double change(Seat seat) const;
    Interval change_interval(Seat seat) const;
};

/// Plays the batch, and the same games under `before` if it is given. `on_part` gets each part as
/// it is finished, from several workers at once. With `all_figures` false only the tallies are
/// kept.
void study_batch(const Batch& batch, const std::optional<Setup>& before, bool all_figures,
                 const Execution& execution, const std::function<void(const Study&)>& on_part);
Study study_batch(const Batch& batch, const std::optional<Setup>& before, bool all_figures,
                  const Execution& execution = {});

}  // namespace borough
