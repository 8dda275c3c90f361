// A recursive-descent parser. From loosest to tightest: or, and, not, a comparison, + and -, * and
// /, and a sign.

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/expression/expression.h"
#include "engine/core/text.h"

namespace borough {

const std::vector<std::string>& expression_keywords() {
    static const std::vector<std::string> words{"if",    "min",  "max", "abs", "floor", "ceil",
                                                "round", "sqrt", "and", "or",  "not"};
    return words;
}

/// Each step returns the node that holds what it has read.
class Expression::Parser {
public:
    Parser(Expression& made, std::string_view text, const Vocabulary& vocabulary)
        : made_(made),
          text_(text),
          words_(vocabulary),
          tokens_(tokens_of(text, vocabulary.is_known)) {}

    void parse() {
        take("=");
        if (peek().kind == Token::Kind::End)
            throw ExpressionError(fmt::format("the {} is empty", words_.subject), peek().range);
        as_test(any_of());
        if (peek().is(")")) refuse("')' closes no bracket", peek().range);
        if (peek().kind != Token::Kind::End)
            expected(words_.is_test ? "'and' or 'or'" : "an operator such as + or *");
    }

private:
    using Operators = std::initializer_list<std::pair<std::string_view, Op>>;

    /// Counts one level of nesting for as long as it lives.
    class Deeper {
    public:
        explicit Deeper(Parser& parser) : depth_(parser.depth_) {
            if (depth_ > kDeepest) {
                parser.refuse(
                    fmt::format("the {} nests more than {} deep", parser.words_.subject, kDeepest),
                    parser.peek().range);
            }
            ++depth_;
        }
        ~Deeper() { --depth_; }
        Deeper(const Deeper&) = delete;
        Deeper& operator=(const Deeper&) = delete;

    private:
        int& depth_;
    };

    const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
    }

    [[noreturn]] void refuse(const std::string& cause, TextRange range) const {
        throw ExpressionError(fmt::format("at {}: {}", place_words(text_, range), cause), range);
    }

    [[noreturn]] void expected(std::string_view what) const {
        const Token& found = peek();
        if (found.is("^")) refuse("there is no ^; write mine * mine, or use sqrt", found.range);
        if (found.is("%")) refuse("there is no %; write 0.5 for 50%", found.range);
        const bool ends = found.kind == Token::Kind::End;
        refuse(fmt::format(
                   "expected {}{}, but {}", what,
                   at_ > 0 ? " after " + in_quotes(tokens_[at_ - 1].text) : "",
                   ends ? "the " + words_.subject + " ends" : "found " + in_quotes(found.text)),
               ends && at_ > 0 ? tokens_[at_ - 1].range : found.range);
    }

    bool take(std::string_view word) {
        const bool found = peek().is(word);
        if (found) ++at_;
        return found;
    }

    static std::optional<Op> operator_of(const Token& token, Operators operators) {
        for (const auto& [sign, op] : operators) {
            if (token.is(sign)) return op;
        }
        return std::nullopt;
    }

    static std::optional<Op> comparison_of(const Token& token) {
        return operator_of(token, {{"=", Op::Equal},
                                   {"==", Op::Equal},
                                   {"!=", Op::Unequal},
                                   {"<>", Op::Unequal},
                                   {"<", Op::Less},
                                   {"<=", Op::AtMost},
                                   {">", Op::More},
                                   {">=", Op::AtLeast}});
    }

    int add(const Node& node) {
        made_.nodes_.push_back(node);
        return static_cast<int>(made_.nodes_.size()) - 1;
    }
    int add(Op op, int one, int other, TextRange range) {
        return add({op, {one, other}, 0, range});
    }
    int add_number(double number) { return add({.number = number}); }

    int add_input(const Token& token, bool changed = false) {
        const Input input{words_.find(token.text), changed};
        if (input.name < 0) refuse(words_.explain_unknown(token.text), token.range);
        const auto place = std::ranges::find(made_.inputs_, input) - made_.inputs_.begin();
        if (place == std::ssize(made_.inputs_)) made_.inputs_.push_back(input);
        return add({Op::Input, {static_cast<int>(place)}, 0, token.range});
    }

    int as_test(int id) const {
        const Node& node = made_.nodes_[id];
        const bool is_test = node.op == Op::Not || node.op >= Op::Equal ||
                             (node.op == Op::Input && made_.inputs_[node.operands[0]].changed);
        if (words_.is_test && !is_test) expected("one of == != < <= > >=");
        return id;
    }

    /// Reads operands with any of those operators between them, grouped from the left.
    int chain(Operators operators, int (Parser::*operand)()) {
        int left = (this->*operand)();
        while (const std::optional<Op> op = operator_of(peek(), operators)) {
            const bool joins_tests = *op == Op::And || *op == Op::Or;
            if (joins_tests) as_test(left);
            const TextRange sign = tokens_[at_++].range;
            const int right = (this->*operand)();
            left = add(*op, left, joins_tests ? as_test(right) : right, sign);
        }
        return left;
    }

    int any_of() {
        const Deeper deeper(*this);
        return chain({{"or", Op::Or}, {"||", Op::Or}}, &Parser::all_of);
    }
    int all_of() { return chain({{"and", Op::And}, {"&&", Op::And}}, &Parser::negation); }
    int sum() { return chain({{"+", Op::Add}, {"-", Op::Subtract}}, &Parser::product); }
    int product() { return chain({{"*", Op::Multiply}, {"/", Op::Divide}}, &Parser::factor); }

    /// A bracket straight after `not` makes it a function, as in a spreadsheet.
    bool at_negation() const {
        const bool is_call = peek(1).is("(") && peek(1).range.at == peek().range.at + 3;
        return peek().is("!") || (peek().is("not") && !is_call);
    }

    int negation() {
        if (!at_negation()) return comparison();
        const Deeper deeper(*this);
        const TextRange word = tokens_[at_++].range;
        const int operand = as_test(negation());
        return add(Op::Not, operand, operand, word);
    }

    std::optional<int> label_value(const Token& name, const Token& word) const {
        const int found = words_.find(name.text);
        try {
            return found < 0 ? std::nullopt : words_.label(found, word.text);
        } catch (const InputError& error) {
            refuse(error.what(), word.range);
        }
    }

    /// `winner == second`, where one word means something only beside the other.
    std::optional<int> comparison_with_label() {
        const Token& left = peek();
        const Token& right = peek(2);
        const std::optional<Op> op = comparison_of(peek(1));
        const bool goes_on = peek(3).is("(") || peek(3).is("+") || peek(3).is("-") ||
                             peek(3).is("*") || peek(3).is("/");
        if (!words_.label || !op || !left.is_name() || !right.is_name() || goes_on)
            return std::nullopt;
        const std::optional<int> on_right = label_value(left, right);
        const std::optional<int> on_left = on_right ? std::nullopt : label_value(right, left);
        if (!on_left && !on_right) return std::nullopt;
        const int one = on_left ? add_number(*on_left) : add_input(left);
        const int other = on_right ? add_number(*on_right) : add_input(right);
        at_ += 3;
        return add(*op, one, other, left.range);
    }

    int comparison() {
        if (const std::optional<int> labelled = comparison_with_label()) return *labelled;
        const int left = sum();
        const std::optional<Op> op = comparison_of(peek());
        if (!op) return left;
        const TextRange sign = tokens_[at_++].range;
        const int right = sum();
        if (comparison_of(peek())) refuse("join two comparisons with 'and'", peek().range);
        return add(*op, left, right, sign);
    }

    void close(TextRange bracket) {
        if (take(")")) return;
        if (peek().kind != Token::Kind::End) expected("')'");
        refuse("expected ')' to close this bracket", bracket);
    }

    int factor() {
        if (at_negation()) return negation();
        const Token& token = peek();
        if (take("-") || take("+")) {
            const Deeper deeper(*this);
            const int operand = factor();
            return token.is("+") ? operand : add(Op::Negate, operand, operand, token.range);
        }
        if (take("(")) {
            const int inside = any_of();
            close(token.range);
            return inside;
        }
        const bool joins = token.text == "and" || token.text == "or";
        if (!token.is_name() || (joins && !tokens_[at_ + 1].is("("))) expected("a value");
        ++at_;
        if (token.kind == Token::Kind::Word && peek().is("(") && !to_decimal(token.text))
            return call(token);
        if (const std::optional<double> number = to_decimal(token.text)) return add_number(*number);
        if (token.text.find_first_of(".0123456789") == 0)
            refuse(in_quotes(token.text) + " is not a number; to multiply, write *", token.range);
        if (words_.find(token.text) < 0 &&
            std::ranges::count(expression_keywords(), token.text) > 0)
            refuse(fmt::format("{0} needs brackets, as in {0}(…)", token.text), token.range);
        return add_input(token);
    }

    int changed() {
        const TextRange bracket = tokens_[at_++].range;
        if (!peek().is_name()) expected("a field");
        const int input = add_input(tokens_[at_++], true);
        close(bracket);
        return input;
    }

    int call(const Token& name) {
        if (words_.is_test && name.is("changed")) return changed();
        const std::optional<Op> op = operator_of(name, {{"if", Op::If},
                                                        {"min", Op::Min},
                                                        {"max", Op::Max},
                                                        {"abs", Op::Abs},
                                                        {"floor", Op::Floor},
                                                        {"ceil", Op::Ceil},
                                                        {"round", Op::Round},
                                                        {"sqrt", Op::Sqrt},
                                                        {"and", Op::And},
                                                        {"or", Op::Or},
                                                        {"not", Op::Not}});
        if (!op && words_.find(name.text) >= 0) expected("an operator such as *");
        if (!op) refuse(unknown_name("function", name.text, expression_keywords()), name.range);
        const TextRange bracket = tokens_[at_++].range;
        const bool takes_tests = *op == Op::And || *op == Op::Or || *op == Op::Not;
        std::vector<int> values;
        do {
            values.push_back(takes_tests ? as_test(any_of()) : any_of());
        } while (take(","));
        close(bracket);
        return apply(*op, values, name);
    }

    int apply(Op op, std::vector<int> values, const Token& name) {
        const auto takes = [&](bool fits, const char* what) {
            if (!fits)
                refuse(fmt::format("{} takes {}, not {}", name.text, what,
                                   counted(values.size(), "value")),
                       name.range);
        };
        if (op == Op::If) {
            if (values.size() == 2) values.push_back(add_number(0));
            takes(values.size() == 3, "a test, a value if it holds and a value if not");
            return add({op, {values[0], values[1], values[2]}, 0, name.range});
        }
        if (op < Op::Add) {
            takes(values.size() == 1, "one value");
            return add(op, values[0], values[0], name.range);
        }
        takes(values.size() > 1, "two values or more");
        for (const int value : std::span(values).subspan(1))
            values[0] = add(op, values[0], value, name.range);
        return values[0];
    }

    Expression& made_;
    std::string_view text_;
    const Vocabulary& words_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

Expression::Expression(std::string_view text, const Vocabulary& vocabulary) {
    if (text.size() > vocabulary.longest) {
        throw ExpressionError(fmt::format("the {} is longer than {} characters", vocabulary.subject,
                                          with_commas(vocabulary.longest)),
                              {vocabulary.longest, text.size() - vocabulary.longest});
    }
    Parser(*this, text, vocabulary).parse();
}

}  // namespace borough
