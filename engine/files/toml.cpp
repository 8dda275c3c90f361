#include "engine/files/toml.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough {
namespace {

constexpr int kDeepestToml = 32;

std::string too_deep() {
    return fmt::format("it nests more than {} deep", kDeepestToml);
}

[[noreturn]] void refuse_at(std::string_view text, std::size_t at, std::string_view cause) {
    throw InputError(
        fmt::format("line {}: {}", std::ranges::count(text.substr(0, at), '\n') + 1, cause));
}

/// Where the string or comment that begins at `at` ends.
std::size_t end_of_quoted(std::string_view text, std::size_t at) {
    const char mark = text[at];
    if (mark == '#') return std::min(text.find('\n', at), text.size());
    const std::string triple(3, mark);
    const std::string_view close = text.substr(at, text.substr(at).starts_with(triple) ? 3 : 1);
    for (at += close.size(); at < text.size() && !text.substr(at).starts_with(close); ++at) {
        if (mark == '"' && text[at] == '\\') ++at;
    }
    // A string of several lines may end in quotes of its own.
    at = close.size() == 3 ? text.find_first_not_of(mark, at) : at + 1;
    return std::min(at, text.size());
}

/// Lowers a value such as `TRUE`, and makes plain the spaces that do not break. It also refuses
/// long dotted keys, which the library follows by recursion and does not limit.
std::string prepared(std::string_view text) {
    constexpr std::string_view kHardSpace = "\u00A0";
    std::string plain;
    int dots = 0;
    char last_sign = '\n';
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        const char letter = text[at];
        end = at + 1;
        if (text.substr(at).starts_with(kHardSpace)) {
            end = at + kHardSpace.size();
            plain += ' ';
            continue;
        }
        if (letter == '"' || letter == '\'' || letter == '#') end = end_of_quoted(text, at);
        if (text.substr(at).starts_with("“") || text.substr(at).starts_with("‘"))
            refuse_at(text, at, "text must be in straight quotes, not curly ones");
        if (letter == '\n' || letter == '=' || letter == ',') dots = 0;
        if (letter == '.' && ++dots > kDeepestToml) refuse_at(text, at, too_deep());
        for (const std::string_view word : {"true", "false"}) {
            if (last_sign != '=' || lower_case(text.substr(at, word.size())) != word) continue;
            plain += word;
            end = at += word.size();
        }
        plain += text.substr(at, end - at);
        if (letter != ' ' && letter != '\t') last_sign = letter;
    }
    return plain;
}

std::string scalar_of(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    throw InputError(
        fmt::format("line {}: a date or a time must be in quotes", node.source().begin.line));
}

TomlValue converted(const toml::node& node, std::string_view key, int depth) {
    if (depth > kDeepestToml)
        throw InputError(fmt::format("line {}: {}", node.source().begin.line, too_deep()));
    TomlValue value{.line = static_cast<int>(node.source().begin.line), .key = std::string(key)};
    if (const toml::array* list = node.as_array()) {
        value.kind = TomlValue::Kind::List;
        for (const toml::node& item : *list) value.items.push_back(converted(item, key, depth + 1));
    } else if (const toml::table* table = node.as_table()) {
        value.kind = TomlValue::Kind::Table;
        std::vector<std::pair<const toml::key*, const toml::node*>> members;
        for (const auto& [name, member] : *table) members.emplace_back(&name, &member);
        std::ranges::sort(members, [](const auto& one, const auto& other) {
            return one.first->source().begin < other.first->source().begin;
        });
        for (const auto& [name, member] : members)
            value.items.push_back(converted(*member, name->str(), depth + 1));
    } else {
        value.text = scalar_of(node);
    }
    return value;
}

}  // namespace

TomlValue parse_toml(std::string_view text) {
    try {
        return converted(toml::parse(prepared(text)), "", 0);
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("line {}: not valid TOML: {}", error.source().begin.line,
                                     error.description()));
    }
}

std::string toml_string(std::string_view text) {
    const bool has_lines = text.find('\n') != std::string_view::npos;
    const auto is_control = [](char letter) {
        return (static_cast<unsigned char>(letter) < 0x20 && letter != '\n') || letter == 0x7F;
    };
    if (has_lines && text.find("'''") == std::string_view::npos && !text.ends_with('\'') &&
        std::ranges::none_of(text, is_control)) {
        return fmt::format("'''\n{}'''", text);
    }
    std::string escaped;
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') escaped += '\\';
        escaped += is_control(letter) ? fmt::format("\\u{:04X}", static_cast<int>(letter))
                                      : std::string{letter};
    }
    return has_lines ? fmt::format("\"\"\"\n{}\"\"\"", escaped) : '"' + escaped + '"';
}

}  // namespace borough
