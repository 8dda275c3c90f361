#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/expression/tokens.h"

namespace borough {

/// What one use of the expression language lets a text say.
struct Vocabulary {
    /// What messages call the text: "formula".
    std::string subject;
    std::size_t longest = 0;
    /// The number of a name, or -1.
    std::function<int(const std::string&)> find;
    /// Why a word is no name, with what was likely meant.
    std::function<std::string(const std::string&)> explain_unknown;

    // The rest are for conditions.
    /// The text, and each side of `and` and `or`, must be a test and no bare number. It may use
    /// `changed(name)`.
    bool is_test = false;
    /// Whether a word that has an arithmetic sign in it is a name or a label.
    std::function<bool(const std::string&)> is_known = nullptr;
    /// The value of a word that is compared with that name, if it is one of its labels. Throws an
    /// InputError if it should have been one.
    std::function<std::optional<int>(int name, const std::string& word)> label = nullptr;
};

/// A formula or a condition, written as in a spreadsheet and compiled to straight-line code.
///
/// A value may be unknown, which is NaN: an input that has none, a division by zero or the root of
/// a negative number. Whatever depends on it is unknown too, but `if` depends only on the branch
/// that it takes, and `and` and `or` follow Kleene's three-valued logic. Every operation is exact
/// or correctly rounded, so results are the same on every machine.
class Expression {
public:
    static constexpr int kDeepest = 64;

    /// What the caller must supply: a name's value, or whether the last step changed it.
    struct Input {
        int name = 0;
        bool changed = false;

        bool operator==(const Input&) const = default;
    };
    /// The operation at which a value became unknown.
    struct Fault {
        /// "divides by zero"
        std::string cause;
        TextRange range;
    };

    /// Throws an ExpressionError that says where the text goes wrong.
    Expression(std::string_view text, const Vocabulary& vocabulary);

    const std::vector<Input>& inputs() const { return inputs_; }
    bool names(int name) const;
    /// The number of operations in one evaluation.
    std::size_t size() const { return nodes_.size(); }

    /// Works out `cases` values at once. `values` has that many for each of `inputs()` in turn. The
    /// results last until this thread evaluates again.
    std::span<const double> evaluate(std::span<const double> values, std::size_t cases) const;
    double evaluate(std::span<const double> values) const { return evaluate(values, 1)[0]; }
    /// Why the value for those inputs, which are all known, is unknown.
    Fault fault(std::span<const double> values) const;

private:
    enum class Op : std::uint8_t {
        Number,
        Input,
        Negate,
        Not,
        Abs,
        Floor,
        Ceil,
        Round,
        Sqrt,
        Add,
        Subtract,
        Multiply,
        Divide,
        Min,
        Max,
        Equal,
        Unequal,
        Less,
        AtMost,
        More,
        AtLeast,
        And,
        Or,
        If
    };
    /// Its operands are earlier nodes, and the last node is the result.
    struct Node {
        Op op = Op::Number;
        /// For an input, the first is its place in `inputs_`.
        std::array<int, 3> operands{};
        double number = 0;
        TextRange range = {};
    };
    class Parser;

    std::vector<Node> nodes_;
    std::vector<Input> inputs_;
};

/// The words that no name may be: the functions, `and`, `or` and `not`.
const std::vector<std::string>& expression_keywords();

}  // namespace borough
