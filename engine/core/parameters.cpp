#include "engine/core/parameters.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/knobs.h"
#include "engine/core/pasted.h"
#include "engine/core/random.h"
#include "engine/core/text.h"

namespace borough {
namespace {

using Kind = Parameter::Kind;

[[noreturn]] void refuse(const Parameter& parameter, const Value& value) {
    throw InputError(fmt::format("{} must be {}, not {}", parameter.key, allowed_values(parameter),
                                 in_quotes(value_text(value))));
}

bool is_list(const Value& value) {
    return std::holds_alternative<Integers>(value) || std::holds_alternative<Names>(value);
}

Names items_of(const Value& value, std::string_view separators) {
    if (const auto* names = std::get_if<Names>(&value)) return *names;
    return typed_items(value_text(value), separators);
}

std::int64_t checked_number(const Parameter& parameter, std::string_view text, const Value& whole) {
    const std::optional<std::int64_t> number = to_integer(text);
    if (!number || *number < parameter.min || *number > parameter.max) refuse(parameter, whole);
    return *number;
}

bool checked_flag(const Parameter& parameter, const Value& value) {
    const std::string word = lower_case(trimmed(value_text(value)));
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    refuse(parameter, value);
}

}  // namespace

const Value& value_in(const Settings& settings, const Parameter& parameter) {
    const auto found = settings.find(parameter.key);
    return found == settings.end() ? parameter.fallback : found->second;
}

const Parameter& find_parameter(std::span<const Parameter> parameters, std::string_view key,
                                std::string_view what) {
    const auto exact = std::ranges::find(parameters, key, &Parameter::key);
    if (exact != parameters.end()) return *exact;
    return parameters[find_name(what, key, names_of(parameters, &Parameter::key))];
}

Value checked_value(const Parameter& parameter, const Value& value) {
    const bool wants_list = parameter.kind == Kind::IntegerList ||
                            parameter.kind == Kind::NameList || parameter.kind == Kind::Knobs;
    if (is_list(value) && !wants_list) {
        throw InputError(
            fmt::format("{} must be {}, not a list", parameter.key, allowed_values(parameter)));
    }
    switch (parameter.kind) {
        case Kind::Integer: return checked_number(parameter, value_text(value), value);
        case Kind::Flag: return checked_flag(parameter, value);
        case Kind::Choice:
            return parameter
                .choices[find_name(parameter.key, value_text(value), parameter.choices)];
        case Kind::Text:
        case Kind::Formula: return std::string(trimmed(value_text(value)));
        case Kind::Knobs: return knob_items(read_knobs(parameter.key, items_of(value, "+,")));
        case Kind::Content:
            return value_text(value).empty() ? parameter.fallback : value_text(value);
        case Kind::IntegerList: {
            Integers numbers;
            for (const std::string& item : items_of(value, "+,; ")) {
                numbers.push_back(checked_number(parameter, item, value));
            }
            return numbers;
        }
        case Kind::NameList: break;
    }
    Names names = items_of(value, "+,");
    for (std::string& name : names) name = std::string(trimmed(name));
    return names;
}

std::string allowed_values(const Parameter& parameter) {
    switch (parameter.kind) {
        case Kind::Integer:
            return fmt::format("a whole number from {} to {}", parameter.min, parameter.max);
        case Kind::Flag: return "true or false";
        case Kind::Choice: return "one of " + join(parameter.choices);
        case Kind::Text: return "text";
        case Kind::Formula: return "a formula";
        case Kind::Knobs: return fmt::format("named numbers, as in {}.bonus = 1.5", parameter.key);
        case Kind::Content: return "a content file";
        case Kind::IntegerList:
            return fmt::format("a list of whole numbers from {} to {}", parameter.min,
                               parameter.max);
        case Kind::NameList: break;
    }
    return "a list of names";
}

std::string value_text(const Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    if (const auto* names = std::get_if<Names>(&value)) return join(*names, "+");
    Names items;
    for (const std::int64_t item : std::get<Integers>(value)) items.push_back(std::to_string(item));
    return join(items, "+");
}

std::string value_title(const Parameter& parameter, const Value& value) {
    if (parameter.kind != Kind::Content) return value_text(value);
    if (value == parameter.fallback) return "built-in";
    std::uint64_t hash = 0;
    for (const char letter : std::get<std::string>(value))
        hash = mix64(hash + static_cast<unsigned char>(letter));
    return fmt::format("custom {:08x}", hash >> 32U);
}

Settings without_defaults(std::span<const Parameter> parameters, const Settings& settings) {
    Settings changed;
    for (const auto& [key, value] : settings) {
        const Parameter& parameter = find_parameter(parameters, key);
        const auto* items = std::get_if<Integers>(&value);
        const bool all_default =
            items != nullptr &&
            !(parameter.one_for_each.empty() && parameter.weighs_range.first.empty()) &&
            std::ranges::count(*items, parameter.item_default) == std::ssize(*items);
        if (!all_default && value != parameter.fallback) changed[parameter.key] = value;
    }
    return changed;
}

}  // namespace borough
