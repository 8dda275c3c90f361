#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/files/variants.h"
#include "engine/lab/fairness.h"
#include "engine/lab/meter.h"

// Variants side by side, on the same luck.

namespace borough {

inline constexpr std::size_t kMostCompared = 8;

/// The games for each rule set unless the user asks for others: only some games play thousands in a
/// blink.
inline std::uint64_t usual_games(const GameKind& kind) {
    return kind.balance.make_kernel != nullptr ? 20'000 : 400;
}

struct Comparison {
    /// Its seed, and its players unless learned ones judge.
    Setup setup;
    /// The others are set against the first.
    std::vector<Variant> variants;
    std::vector<FigureTitle> figures;
    std::uint64_t games = 0;
    std::uint64_t learning_games = 0;
    bool by_learned = false;

    /// Throws an InputError if the players do not fit that variant.
    Setup setup_of(const Variant& variant) const;
};

/// What is known so far of one variant.
struct Column {
    /// One for each figure, or none yet.
    std::vector<GroupedMoments> figures = {};
    /// Why it has none.
    std::string error = {};
    /// A game with one seat has none.
    std::optional<Fairness> fairness = {};
};

/// Gets the columns as they stand, what is being done next, and to which of them.
using ComparisonListener =
    std::function<void(const std::vector<Column>&, const std::string& doing, std::size_t at)>;
/// Works out what the columns lack. The ranges of fairness come last, since they take longest.
std::vector<Column> compare_variants(const Comparison& comparison, std::vector<Column> columns,
                                     const Execution& execution,
                                     const ComparisonListener& listener = nullptr);

/// The headline figures of any of those games, and then the `more` that they have.
std::vector<FigureTitle> compared_figures(std::span<const Variant> variants, const Names& more);

struct FigureRow {
    struct Entry {
        /// Empty if no game counts.
        std::optional<Estimate> estimate;
        std::uint64_t games = 0;
        /// From the first column.
        std::optional<Contrast> contrast = {};
    };

    FigureTitle figure;
    std::vector<Entry> entries = {};
};
/// A figure that is 0 in every column has no row, unless it is among the `wanted`. `noise` is the
/// judges' `learning_noise`.
std::vector<FigureRow> figure_rows(const std::vector<FigureTitle>& figures,
                                   std::span<const Column> columns, double noise,
                                   const Names& wanted = {});
/// Those of a comparison. Learned players' win rate is left to its fairness, which has a better
/// one.
std::vector<FigureRow> comparison_rows(const Comparison& comparison,
                                       std::span<const Column> columns, const Names& wanted);
/// A row for each figure of each column.
Table figure_table(const Names& columns, const std::vector<FigureRow>& rows);

/// The first seat's share in `one` less that in `other`. Empty until both are known. Between
/// learned players it is beyond chance only if their ranges do not overlap.
std::optional<Contrast> share_contrast(const Fairness& one, const Fairness& other);

struct RuleRow {
    std::string label;
    /// One for each variant.
    Names values;
};
/// The rules, knobs and numbers in the content that are not the same in all.
std::vector<RuleRow> differing_rule_rows(std::span<const Variant> variants);
/// "classic rules with Points cap 3; bonus 1.5"
std::string rules_in_brief(const AnyGame& game);

}  // namespace borough
