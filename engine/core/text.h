#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace borough {

/// The same in every locale.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
/// A key as a label: "Out of health" for `out_of_health`.
std::string key_words(std::string_view key);
std::string_view trimmed(std::string_view text);
/// The trimmed, non-empty pieces between any of the separators.
std::vector<std::string> split(std::string_view text, std::string_view separators = " \t");
std::string join(std::span<const std::string> items, std::string_view separator = ", ");
/// A user's text in quotes, cut short and without control characters, to go in a message.
std::string in_quotes(std::string_view text);
/// "1 turn", "12,000 turns".
std::string counted(std::uint64_t count, std::string_view noun);
std::string with_commas(std::uint64_t number);
std::string percent(double fraction, int decimals = 2);
bool is_utf8(std::string_view text);
/// The columns that it takes on a terminal.
std::size_t text_width(std::string_view text);

/// Reads `3`, `+3` and `3.0`. Empty for anything else, or past 64 bits.
std::optional<std::int64_t> to_integer(std::string_view text);
/// Reads `1.5`, `-2` and `1e3`. Empty for anything else.
std::optional<double> to_decimal(std::string_view text);
/// These throw an InputError that begins with `what`.
std::int64_t parse_integer(std::string_view what, std::string_view text, std::int64_t min,
                           std::int64_t max);
std::uint64_t parse_unsigned(std::string_view what, std::string_view text);

/// The name that `text` is likely a misspelling of.
std::optional<std::string> nearest_name(std::string_view text, std::span<const std::string> names);
/// "unknown bot 'gredy': did you mean 'greedy'? Choose from ..."
std::string unknown_name(std::string_view what, std::string_view text,
                         std::span<const std::string> names);
/// The place of `text` among `names`, by `match_form` and without outer spaces. Throws
/// `unknown_name`.
std::size_t find_name(std::string_view what, std::string_view text,
                      std::span<const std::string> names);

/// One string member of every item: `names_of(bots, &BotKind::name)`.
template <class Items, class Member>
std::vector<std::string> names_of(const Items& items, Member member) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) names.emplace_back(item.*member);
    return names;
}

}  // namespace borough
