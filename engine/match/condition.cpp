#include "engine/match/condition.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/text.h"

namespace borough {
namespace {

constexpr std::size_t kLongestCondition = 10'000;
constexpr int kDeepest = 64;
constexpr std::string_view kSigns = "=!<>&|";
constexpr std::string_view kWordEnds = "=!<>&|()\"' \t\r\n";

struct Token {
    std::string text;
    /// In quotes, so never a keyword or a sign.
    bool quoted = false;

    bool is(std::string_view word) const { return !quoted && text == word; }
    bool is_word() const {
        return quoted || (!text.empty() && kWordEnds.find(text[0]) == std::string_view::npos);
    }
};

/// A word processor curls the quotes that are typed in it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kQuotes{
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};

/// An apostrophe belongs to a name like king's, but after a keyword it opens a quote.
std::size_t word_length(std::string_view text) {
    std::size_t length = std::min(text.find_first_of(kWordEnds), text.size());
    const std::string start = lower_case(text.substr(0, length));
    if (start == "and" || start == "or" || start == "not") return length;
    while (text.substr(length).starts_with('\''))
        length = std::min(text.find_first_of(kWordEnds, length + 1), text.size());
    return length;
}

std::vector<Token> tokens_of(std::string_view text) {
    std::vector<Token> tokens;
    while (!(text = trimmed(text)).empty()) {
        const char first = text[0];
        std::size_t length = 1;
        const auto* const quotes = std::ranges::find_if(
            kQuotes, [&](const auto& pair) { return text.starts_with(pair.first); });
        // A key may itself begin with a curly quote.
        if (quotes != kQuotes.end() &&
            (quotes->first.size() == 1 || text.find(quotes->second) != std::string_view::npos)) {
            text.remove_prefix(quotes->first.size());
            length = text.find(quotes->second);
            if (length == std::string_view::npos) throw InputError("a quote is left open");
            tokens.push_back({std::string(text.substr(0, length)), true});
            text.remove_prefix(length + quotes->second.size());
            continue;
        }
        if (kSigns.find(first) != std::string_view::npos) {
            length = std::min(text.find_first_not_of(kSigns), text.size());
        } else if (first != '(' && first != ')') {
            length = word_length(text);
        }
        tokens.push_back({lower_case(text.substr(0, length))});
        text.remove_prefix(length);
    }
    return tokens;
}

}  // namespace

class Condition::Parser {
public:
    Parser(const AnyGame& game, std::string_view text, std::vector<int>& used)
        : fields_(game.fields()), tokens_(tokens_of(text)), used_(used) {}

    Term parse() {
        if (tokens_.empty())
            throw InputError("the condition is empty; one is written like 'turn >= 10'");
        Term term = any_of(0);
        if (at_ < tokens_.size()) expected("'and' or 'or'");
        return term;
    }

private:
    [[noreturn]] void expected(std::string_view what) const {
        const std::string after = at_ > 0 ? " after " + in_quotes(tokens_[at_ - 1].text) : "";
        const std::string found =
            at_ < tokens_.size() ? "found " + in_quotes(tokens_[at_].text) : "the condition ends";
        throw InputError(fmt::format("expected {}{}, but {}", what, after, found));
    }

    bool take(std::string_view word, std::string_view synonym = {}) {
        const bool found =
            at_ < tokens_.size() && (tokens_[at_].is(word) || tokens_[at_].is(synonym));
        if (found) ++at_;
        return found;
    }

    std::string word(std::string_view what) {
        if (at_ == tokens_.size() || !tokens_[at_].is_word()) expected(what);
        return tokens_[at_++].text;
    }

    Term any_of(int depth) {
        Term term{Op::Or, {all_of(depth)}};
        while (take("or", "||")) term.parts.push_back(all_of(depth));
        return term.parts.size() == 1 ? std::move(term.parts[0]) : std::move(term);
    }

    Term all_of(int depth) {
        Term term{Op::And, {single(depth)}};
        while (take("and", "&&")) term.parts.push_back(single(depth));
        return term.parts.size() == 1 ? std::move(term.parts[0]) : std::move(term);
    }

    Term single(int depth) {
        if (depth > kDeepest)
            throw InputError(fmt::format("the condition nests more than {} deep", kDeepest));
        if (take("not", "!")) return {Op::Not, {single(depth + 1)}};
        Term term;
        if (take("changed")) {
            if (!take("(")) expected("'('");
            term = {.op = Op::Changed, .left = field_operand(word("a field"))};
        } else if (take("(")) {
            term = any_of(depth + 1);
        } else {
            return comparison();
        }
        if (!take(")")) expected("')'");
        return term;
    }

    Term comparison() {
        const std::string left = word("a field or a number");
        const std::pair<std::string_view, Op> signs[] = {
            {"==", Op::Equal},  {"=", Op::Equal}, {"!=", Op::Unequal}, {"<", Op::Less},
            {"<=", Op::AtMost}, {">", Op::More},  {">=", Op::AtLeast}};
        for (const auto& [sign, op] : signs) {
            if (!take(sign)) continue;
            const std::string right = word("a value");
            return {op, {}, operand(left, right), operand(right, left)};
        }
        operand(left, "");
        expected("one of == != < <= > >=");
    }

    const Field* field_named(const std::string& name) const {
        const int place = field_place(fields_, name);
        return place < 0 ? nullptr : &fields_[place];
    }

    Operand field_operand(const std::string& name) {
        const int field = find_field(fields_, name);
        const auto known = std::ranges::find(used_, field) - used_.begin();
        if (known == std::ssize(used_)) used_.push_back(field);
        return {.field = static_cast<int>(known)};
    }

    /// A field, a number, or one of the words for the values of the field on the other side.
    Operand operand(const std::string& text, const std::string& other) {
        const Field* opposite = field_named(other);
        const bool labelled = opposite != nullptr && !opposite->labels.empty();
        if (labelled &&
            (field_named(text) == nullptr || std::ranges::count(opposite->labels, text) > 0 ||
             std::ranges::count(opposite->label_aliases, text) > 0)) {
            return {.constant = opposite->parse(text)};
        }
        if (const auto number = to_integer(text)) return {.constant = *number};
        if (text.find_first_of("+-0123456789") == 0) {
            throw InputError(in_quotes(text) + " is not a whole number");
        }
        return field_operand(text);
    }

    const std::vector<Field>& fields_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    std::vector<int>& used_;
};

Condition::Condition(const AnyGame& game, std::string_view text) {
    if (text.size() > kLongestCondition) {
        throw InputError(
            fmt::format("the condition is longer than {} characters", kLongestCondition));
    }
    for (const NamedCondition& ready : game.kind().conditions) {
        const std::string lower = lower_case(trimmed(text));
        if (ready.name == lower) {
            text = ready.expression;
        } else if (lower.find(ready.name) != std::string::npos) {
            throw InputError(fmt::format("'{}' stands alone; to combine it, write {}", ready.name,
                                         ready.expression));
        }
    }
    root_ = Parser(game, text, fields_).parse();
}

Condition::Truth Condition::compare(const Term& term, std::span<const Reading> now) {
    const auto known = [&](Operand operand) {
        return operand.field < 0 || now[operand.field].known();
    };
    const auto value = [&](Operand operand) {
        return operand.field < 0 ? operand.constant : now[operand.field].value;
    };
    if (!known(term.left) || !known(term.right)) return Truth::Unknown;
    const auto order = value(term.left) <=> value(term.right);
    const bool met =
        (order == 0 && (term.op == Op::Equal || term.op == Op::AtMost || term.op == Op::AtLeast)) ||
        (order < 0 && (term.op == Op::Unequal || term.op == Op::Less || term.op == Op::AtMost)) ||
        (order > 0 && (term.op == Op::Unequal || term.op == Op::More || term.op == Op::AtLeast));
    return met ? Truth::True : Truth::False;
}

Condition::Truth Condition::truth(const Term& term, std::span<const Reading> now,
                                  std::span<const Reading> before) {
    switch (term.op) {
        case Op::Or:
        case Op::And: {
            Truth result = term.op == Op::Or ? Truth::False : Truth::True;
            for (const Term& part : term.parts) {
                const Truth next = truth(part, now, before);
                result = term.op == Op::Or ? std::max(result, next) : std::min(result, next);
            }
            return result;
        }
        case Op::Not:
            return static_cast<Truth>(2 - static_cast<int>(truth(term.parts[0], now, before)));
        case Op::Changed: {
            const Reading& was = before[term.left.field];
            const Reading& is = now[term.left.field];
            return was.known() && is.known() && was != is ? Truth::True : Truth::False;
        }
        default: return compare(term, now);
    }
}

bool Condition::holds(std::span<const Reading> now, std::span<const Reading> before) const {
    return truth(root_, now, before) == Truth::True;
}

Watcher::Watcher(const AnyGame& game, Condition condition, Seat viewer)
    : game_(&game),
      condition_(std::move(condition)),
      viewer_(viewer),
      now_(condition_.fields().size()),
      before_(now_) {}

bool Watcher::begin(StateRef state) {
    game_->read(state, viewer_, condition_.fields(), now_);
    return condition_.holds(now_, now_);
}

bool Watcher::comes_true(StateRef state) {
    std::swap(now_, before_);
    game_->read(state, viewer_, condition_.fields(), now_);
    // With nothing changed, `changed` is false, so a change counts each time that it happens.
    return now_ != before_ && condition_.holds(now_, before_) &&
           !condition_.holds(before_, before_);
}

}  // namespace borough
