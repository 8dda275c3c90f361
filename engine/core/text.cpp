#include "engine/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>
#include <sstream>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/unicode.h"

namespace borough {
namespace {

bool continues_code_point(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

template <class Number>
std::optional<Number> whole_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    const std::size_t point = text.find('.');
    if (point != std::string_view::npos) {
        // Three zeros may as well be a thousands group.
        const std::string_view decimals = text.substr(point + 1);
        if (decimals.find_first_not_of('0') != std::string_view::npos || decimals.size() == 3) {
            return std::nullopt;
        }
        text = text.substr(0, point);
    }
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace

std::string capitalised(std::string_view text) {
    std::string result(text);
    // A key such as turns_min or first.base keeps its case.
    const bool is_key =
        text.substr(0, text.find(' ')).find_first_of("_./") != std::string_view::npos;
    if (!is_key && !result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
    return result;
}

std::string key_words(std::string_view key) {
    std::string words = capitalised(key);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    // Pasting from a page or a spreadsheet brings spaces that do not break or have no width.
    static constexpr std::array<std::string_view, 4> kOddSpaces{"\u00A0", "\u202F", "\u200B",
                                                                "\uFEFF"};
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
        while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
        for (const std::string_view space : kOddSpaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        const std::string_view piece = trimmed(text.substr(0, end));
        if (!piece.empty()) pieces.emplace_back(piece);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::string join(std::span<const std::string> items, std::string_view separator) {
    std::string joined;
    for (const std::string& item : items) {
        if (&item != items.data()) joined += separator;
        joined += item;
    }
    return joined;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t kLongest = 80;
    std::size_t end = std::min(text.size(), kLongest);
    while (end > 0 && end < text.size() && continues_code_point(text[end])) --end;
    std::string shown(text.substr(0, end));
    const bool readable = is_utf8(shown);
    for (char& letter : shown) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20 || byte == 0x7F || (byte > 0x7F && !readable)) letter = '?';
    }
    return fmt::format("'{}{}'", shown, end < text.size() ? "..." : "");
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string with_commas(std::uint64_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string percent(double fraction, int decimals) {
    return fmt::format("{:.{}f}%", 100 * fraction, decimals);
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    return whole_number<std::int64_t>(text);
}

std::optional<double> to_decimal(std::string_view text) {
    text = trimmed(text);
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    // libc++ 19 has no from_chars for a double.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    const bool whole = stream >> number && stream.eof();
    return whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::int64_t parse_integer(std::string_view what, std::string_view text, std::int64_t min,
                           std::int64_t max) {
    const std::optional<std::int64_t> number = to_integer(text);
    if (number && *number >= min && *number <= max) return *number;
    throw InputError(fmt::format("{} must be a whole number from {} to {}, not {}", what, min, max,
                                 in_quotes(text)));
}

std::uint64_t parse_unsigned(std::string_view what, std::string_view text) {
    if (const auto number = whole_number<std::uint64_t>(text)) return *number;
    throw InputError(fmt::format("{} must be a whole number from 0 to {}, not {}", what,
                                 std::numeric_limits<std::uint64_t>::max(), in_quotes(text)));
}

std::optional<std::string> nearest_name(std::string_view text, std::span<const std::string> names) {
    constexpr std::size_t kLongestName = 200;
    const std::string wanted = match_form(trimmed(text).substr(0, kLongestName));
    std::optional<std::string> nearest;
    std::size_t best = std::max<std::size_t>(2, wanted.size() / 3) + 1;
    for (const std::string& name : names) {
        const std::size_t distance = edit_distance(wanted, match_form(name));
        if (distance < best && distance < wanted.size()) {
            best = distance;
            nearest = name;
        }
    }
    return nearest;
}

std::string unknown_name(std::string_view what, std::string_view text,
                         std::span<const std::string> names) {
    constexpr std::size_t kMostListed = 20;
    const std::string unknown = fmt::format("unknown {} {}", what, in_quotes(text));
    if (names.empty()) return unknown + ": there are none";
    const std::optional<std::string> nearest = nearest_name(text, names);
    return fmt::format("{}: {} from {}{}", unknown,
                       nearest ? fmt::format("did you mean '{}'? Choose", *nearest) : "choose",
                       join(names.first(std::min(names.size(), kMostListed))),
                       names.size() > kMostListed ? " and more" : "");
}

std::size_t find_name(std::string_view what, std::string_view text,
                      std::span<const std::string> names) {
    const auto exact = std::ranges::find(names, trimmed(text));
    if (exact != names.end()) return static_cast<std::size_t>(exact - names.begin());
    for (const auto form : {lower_case, match_form}) {
        const auto found = std::ranges::find(names, form(trimmed(text)), form);
        if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    }
    throw InputError(unknown_name(what, text, names));
}

}  // namespace borough
