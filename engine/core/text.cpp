#include "engine/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <numeric>
#include <utility>

#include "engine/core/error.h"

namespace borough {
namespace {

bool continues_code_point(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// For the capitals that take two bytes, as their small letters do.
unsigned small_letter(unsigned point) {
    struct Capitals {
        unsigned first;
        unsigned last;
        /// To the small letter. With 1, the two alternate.
        int shift;
    };
    constexpr std::array<Capitals, 19> kCapitals{{// Latin
                                                  {0xC0, 0xD6, 32},
                                                  {0xD8, 0xDE, 32},
                                                  {0x100, 0x12E, 1},
                                                  {0x132, 0x136, 1},
                                                  {0x139, 0x147, 1},
                                                  {0x14A, 0x176, 1},
                                                  {0x178, 0x178, -121},
                                                  {0x179, 0x17D, 1},
                                                  {0x218, 0x21A, 1},
                                                  // Greek
                                                  {0x386, 0x386, 38},
                                                  {0x388, 0x38A, 37},
                                                  {0x38C, 0x38C, 64},
                                                  {0x38E, 0x38F, 63},
                                                  {0x391, 0x3A1, 32},
                                                  {0x3A3, 0x3AB, 32},
                                                  // Cyrillic
                                                  {0x400, 0x40F, 80},
                                                  {0x410, 0x42F, 32},
                                                  {0x460, 0x480, 1},
                                                  {0x48A, 0x4BE, 1}}};
    for (const auto& [first, last, shift] : kCapitals) {
        if (point >= first && point <= last && (shift != 1 || (point - first) % 2 == 0))
            return point + shift;
    }
    return point;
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

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (std::size_t at = 0; at < lower.size(); ++at) {
        const auto byte = static_cast<unsigned char>(lower[at]);
        if (byte >= 'A' && byte <= 'Z') lower[at] = static_cast<char>(byte + 0x20);
        if ((byte & 0xE0U) != 0xC0U || byte < 0xC2 || !continues_code_point(lower[at + 1]))
            continue;
        const unsigned point = small_letter((byte & 0x1FU) << 6U |
                                            (static_cast<unsigned char>(lower[at + 1]) & 0x3FU));
        lower[at] = static_cast<char>(0xC0U | point >> 6U);
        lower[++at] = static_cast<char>(0x80U | (point & 0x3FU));
    }
    return lower;
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    // A key such as turns_min or first.base keeps its case.
    const bool is_key =
        text.substr(0, text.find(' ')).find_first_of("_./") != std::string_view::npos;
    if (!is_key && !result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
    return result;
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

bool is_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        if (lead < 0x80) continue;
        if (lead < 0xC2 || lead > 0xF4) return false;
        const std::size_t more = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
        std::uint32_t point = lead & (0x3FU >> more);
        for (const std::size_t end = at + more; at < end; ++at) {
            if (at == text.size() || !continues_code_point(text[at])) return false;
            point = point << 6U | (static_cast<unsigned char>(text[at]) & 0x3FU);
        }
        const bool overlong = (more == 2 && point < 0x800) || (more == 3 && point < 0x10000);
        if (overlong || point > 0x10FFFF || (point >= 0xD800 && point < 0xE000)) return false;
    }
    return true;
}

std::size_t text_width(std::string_view text) {
    return text.size() -
           static_cast<std::size_t>(std::ranges::count_if(text, continues_code_point));
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    return whole_number<std::int64_t>(text);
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
    const std::string wanted = lower_case(trimmed(text).substr(0, kLongestName));
    std::optional<std::string> nearest;
    std::size_t best = std::max<std::size_t>(2, wanted.size() / 3) + 1;
    for (const std::string& name : names) {
        const std::size_t distance = edit_distance(wanted, lower_case(name));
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
    const std::string wanted = lower_case(trimmed(text));
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (lower_case(names[index]) == wanted) return index;
    }
    throw InputError(unknown_name(what, text, names));
}

}  // namespace borough
