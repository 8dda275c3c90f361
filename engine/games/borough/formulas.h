#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "engine/core/expression/expression.h"
#include "engine/games/borough/rules.h"

// Scoring as text: what `formula` and `total` may say, and the older keys written out.

namespace borough::battle {

inline constexpr std::size_t kLongestFormula = 2000;
inline constexpr int kMostBoroughPoints = 1'000'000;
inline constexpr int kMostTotalPoints = 50'000'000;

/// A word of a formula, and what it stands for.
struct FormulaName {
    std::string name;
    std::string help;
};

/// A `formula` or a `total`, with the rules' numbers and knobs filled in.
class Formula {
public:
    enum class Kind : std::uint8_t { Borough, Total };
    /// The names that vary from one use to the next, in the order of `own_names`.
    enum Name : std::uint8_t {
        kSeat,
        kMine,
        kTheirs,
        kHome,
        kAway,
        kWeight,
        kPoints = kMine,
        kHeld,
        kRow
    };
    using Case = std::array<int, kWeight + 1>;

    /// Throws an ExpressionError, which names the key.
    Formula(Kind kind, std::string text, const Parameters& rules);

    static const std::vector<FormulaName>& own_names(Kind kind);
    bool names(Name name) const { return expression_.names(name); }
    /// For a knob or a rule's key.
    bool names(std::string_view constant) const;
    std::size_t size() const { return expression_.size(); }

    /// Fills `points` with the whole points of that case, and of those after it in which `rising`
    /// is greater by 1 each time. Returns the first that has none that can be used, or -1; such a
    /// case scores 0.
    int score_run(Case first, Name rising, std::span<std::int32_t> points) const;
    /// Before it is rounded down.
    double exact(const Case& one) const { return expression_.evaluate(values_for(one, kSeat, 1)); }
    /// Throws an ExpressionError that says what is wrong with that case.
    [[noreturn]] void refuse(const Case& faulty) const;

private:
    std::vector<double> values_for(const Case& first, Name rising, std::size_t cases) const;
    const char* key() const { return kind_ == Kind::Borough ? "formula" : "total"; }
    Expression compiled(const Parameters& rules);

    Kind kind_;
    std::string text_;
    Names names_;
    /// The value of each name, which for its own ones is not used.
    std::vector<double> constants_;
    Expression expression_;
};

/// The numeric rules that a formula may name.
Names rule_names_for_formulas();

/// What `scoring`, the offset and the cap give before any weight or multiplier.
std::string raw_formula(const Parameters& rules);
/// `formula`, or the formula that plays the same games as the keys that it would replace.
std::string formula_in_force(const Parameters& rules);

/// Something that a designer might try, and the settings that try it.
struct ScoringExample {
    std::string title;
    std::string help;
    Settings settings;
};
/// Each is made to fit these rules, and its settings go over theirs.
std::vector<ScoringExample> scoring_examples(const Parameters& rules);

}  // namespace borough::battle
