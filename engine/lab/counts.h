#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "engine/lab/batch.h"
#include "engine/lab/statistics.h"

// Everything that is counted of a batch beyond who won, for one set-up or for two on the same luck.

namespace borough {

/// Games are counted in groups, by index. The spread between groups gives any figure an interval.
inline constexpr int kGroups = 64;
using Grouped = std::array<std::int64_t, kGroups>;

/// Charts that need every position of a game come from this many games at the start of the
/// batch.
inline constexpr std::uint64_t kSampledGames = 20'000;
inline constexpr std::uint64_t kNoGame = UINT64_MAX;

/// What a game's charts read, under its rules. The game must outlive it.
struct ChartPlan {
    explicit ChartPlan(const AnyGame& game);

    std::vector<int> facts;
    /// The chart that each belongs to.
    std::vector<const FigureKind*> kinds;
    std::vector<Classification> classifications;
};

/// A bar that stands for a thing, and takes a field's values from `low` to `high`.
struct NamedBar {
    std::string key;
    std::string label;
    std::int64_t low = 0;
    std::int64_t high = 0;
};
/// Empty for a histogram, whose bars depend on the games.
std::vector<NamedBar> named_bars(const FigureKind& kind, const Field& field);

inline constexpr const char* kLeadChangesHelp =
    "How often in a game the seat ahead on points after a turn is not the one that was last ahead.";
inline constexpr const char* kComebackHelp =
    "A comeback: the winner was behind on points halfway through the turns.";
inline constexpr const char* kBlowOutHelp =
    "A blow-out: the winner has at least 3 points, and three times the loser's.";

inline bool has_drama(const AnyGame& game) {
    return game.seats() > 1 && game.kind().has_running_score;
}

/// How many values share the bin of this one. Small numbers are counted exactly and large ones to
/// two digits, which bounds the bins. A value that has a label always has its own bin.
int bin_width(std::int64_t value);
/// The highest multiple of `width` that is not above `value`.
std::int64_t round_down(std::int64_t value, std::int64_t width);

struct Counts {
    struct Bin {
        Grouped games{};
        /// Seat 0's wins; or, for a mean, the sum of the values.
        Grouped sum{};
        /// The first game in the bin; for a mean, the first with a value above 0.
        std::uint64_t example = kNoGame;
    };
    /// By the lowest value of each bin. A mean has the one bin 0.
    using Series = std::map<std::int64_t, Bin>;

    Tally tally;
    /// Null if no more than the tally has been counted.
    std::shared_ptr<const ChartPlan> plan;
    /// One for each of the plan's.
    std::vector<Series> facts;
    Series winners;
    // Of the sampled games alone.
    Series lead_changes;
    Series comebacks;
    Series blow_outs;
    /// One for each of the plan's classifications.
    std::vector<Series> classes;

    Counts& operator+=(const Counts& other);
};

struct Study {
    Counts now;
    /// Another set-up's, over the same games.
    std::optional<Counts> before;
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
