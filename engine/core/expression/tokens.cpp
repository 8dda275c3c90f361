#include "engine/core/expression/tokens.h"

#include <algorithm>
#include <array>

#include "engine/core/text.h"

namespace borough {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr std::string_view kComparing = "=!<>&|";
/// No name has one of these in it.
constexpr std::string_view kWordEnds = "=!<>&|()\"' \t\r\n";
/// A name may have these. A word processor changes some that are typed in it.
constexpr std::array<Spelling, 16> kSoftSigns{{{"+", "+"},
                                               {"-", "-"},
                                               {"*", "*"},
                                               {"/", "/"},
                                               {",", ","},
                                               {";", ","},
                                               {"^", "^"},
                                               {"%", "%"},
                                               {"×", "*"},
                                               {"÷", "/"},
                                               {"−", "-"},
                                               {"–", "-"},
                                               {"≤", "<="},
                                               {"≥", ">="},
                                               {"≠", "!="},
                                               {"\u00A0", ""}}};
constexpr std::array<Spelling, 4> kQuotes{{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
constexpr std::size_t kLongestSignedName = 300;

template <std::size_t Count>
const Spelling* opening(std::string_view text, const std::array<Spelling, Count>& table) {
    const auto found = std::ranges::find_if(
        table, [&](const Spelling& entry) { return text.starts_with(entry.first); });
    return found == table.end() ? nullptr : &*found;
}

/// An apostrophe belongs to a name like king's, but after a keyword it opens a quote.
std::size_t unbroken_length(std::string_view text) {
    std::size_t length = std::min(text.find_first_of(kWordEnds), text.size());
    const std::string start = lower_case(text.substr(0, std::min<std::size_t>(length, 4)));
    if (start == "and" || start == "or" || start == "not") return length;
    while (text.substr(length).starts_with('\''))
        length = std::min(text.find_first_of(kWordEnds, length + 1), text.size());
    return length;
}

/// 0 if the text starts with a sign that is no part of a name.
std::size_t word_length(std::string_view text,
                        const std::function<bool(const std::string&)>& is_known) {
    const std::string_view run = text.substr(0, unbroken_length(text));
    std::size_t length = 0;
    while (length < run.size() && opening(run.substr(length), kSoftSigns) == nullptr) ++length;
    // The sign in 1e-9 belongs to the number.
    if (length > 1 && length < run.size() && lower_case(run.substr(length - 1, 1)) == "e") {
        const std::size_t end =
            std::min(run.find_first_not_of("0123456789", length + 1), run.size());
        if (to_decimal(run.substr(0, end))) return end;
    }
    for (std::size_t end = std::min(run.size(), kLongestSignedName); is_known && end > length;
         --end) {
        const bool can_end = end == run.size() || opening(run.substr(end), kSoftSigns) != nullptr;
        if (can_end && is_known(lower_case(run.substr(0, end)))) return end;
    }
    return length;
}

Token first_token(std::string_view text, std::size_t at,
                  const std::function<bool(const std::string&)>& is_known) {
    const std::string_view rest = text.substr(at);
    if (const Spelling* quotes = opening(rest, kQuotes)) {
        const std::size_t from = quotes->first.size();
        const std::size_t close = rest.find(quotes->second, from);
        if (close != std::string_view::npos) {
            return {Token::Kind::Quoted,
                    std::string(rest.substr(from, close - from)),
                    {at, close + quotes->second.size()}};
        }
        // A key may itself begin with a curly quote.
        if (from == 1)
            throw ExpressionError("a quote is left open at " + place_words(text, {at}), {at, 1});
    }
    std::size_t length = rest[0] == '(' || rest[0] == ')' ? 1 : 0;
    if (length == 0) length = std::min(rest.find_first_not_of(kComparing), rest.size());
    if (length > 0) return {Token::Kind::Sign, std::string(rest.substr(0, length)), {at, length}};
    length = word_length(rest, is_known);
    if (length > 0) return {Token::Kind::Word, lower_case(rest.substr(0, length)), {at, length}};
    const Spelling* sign = opening(rest, kSoftSigns);
    return {Token::Kind::Sign, std::string(sign->second), {at, sign->first.size()}};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text,
                             const std::function<bool(const std::string&)>& is_known) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) < text.size();) {
        Token token = first_token(text, at, is_known);
        at += token.range.length;
        if (token.kind != Token::Kind::Sign || !token.text.empty())
            tokens.push_back(std::move(token));
    }
    const std::size_t end =
        tokens.empty() ? 0 : tokens.back().range.at + tokens.back().range.length;
    tokens.push_back({Token::Kind::End, "", {end, 0}});
    return tokens;
}

std::string place_words(std::string_view text, TextRange range) {
    const auto starts_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80;
    };
    return "character " +
           std::to_string(std::ranges::count_if(text.substr(0, range.at), starts_character) + 1);
}

}  // namespace borough
