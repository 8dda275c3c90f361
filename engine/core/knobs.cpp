#include "engine/core/knobs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough {
namespace {

constexpr std::size_t kLongestKnobName = 40;

bool is_knob_name(const std::string& name) {
    const auto fits = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
               letter == '_';
    };
    return !name.empty() && name.size() <= kLongestKnobName && name[0] > '9' &&
           std::ranges::all_of(name, fits);
}

Knob read_knob(std::string_view key, std::string_view item) {
    const std::size_t equals = item.rfind('=');
    if (equals == std::string_view::npos)
        throw InputError(fmt::format("{}: {} must be written NAME=NUMBER", key, in_quotes(item)));
    const std::string name = lower_case(trimmed(item.substr(0, equals)));
    if (!is_knob_name(name)) {
        throw InputError(fmt::format(
            "{}: {} cannot be a name; use up to {} of a to z, digits and _, with no digit first",
            key, in_quotes(name), kLongestKnobName));
    }
    const std::string_view text = trimmed(item.substr(equals + 1));
    const std::optional<double> value = to_decimal(text);
    if (!value || std::abs(*value) > kLargestKnob) {
        throw InputError(
            fmt::format("{}.{} must be a number such as 1.5, from -1,000,000 to 1,000,000, not {}",
                        key, name, in_quotes(text)));
    }
    // Adding 0 turns -0 into 0.
    return {name, *value + 0.0};
}

}  // namespace

std::vector<Knob> read_knobs(std::string_view key, const Names& items) {
    if (items.size() > kMostKnobs)
        throw InputError(fmt::format("{} may name at most {} numbers", key, kMostKnobs));
    std::vector<Knob> knobs;
    for (const std::string& item : items) {
        Knob knob = read_knob(key, item);
        if (std::ranges::count(knobs, knob.name, &Knob::name) > 0)
            throw InputError(fmt::format("{}.{} is set twice", key, knob.name));
        knobs.push_back(std::move(knob));
    }
    return knobs;
}

Names knob_items(std::vector<Knob> knobs) {
    std::ranges::sort(knobs, {}, &Knob::name);
    Names items;
    for (const Knob& knob : knobs) items.push_back(fmt::format("{}={}", knob.name, knob.value));
    return items;
}

std::pair<const Parameter*, std::string> find_knob(std::span<const Parameter> parameters,
                                                   std::string_view key) {
    const std::string lower = lower_case(trimmed(key));
    for (const Parameter& parameter : parameters) {
        if (parameter.kind == Parameter::Kind::Knobs && lower.starts_with(parameter.key + "."))
            return {&parameter, lower.substr(parameter.key.size() + 1)};
    }
    return {nullptr, ""};
}

Names with_knob(std::string_view key, Names items, std::string_view name, std::string_view value) {
    const std::string start = lower_case(trimmed(name)) + "=";
    std::erase_if(items, [&](const std::string& item) { return item.starts_with(start); });
    items.push_back(start + std::string(value));
    return knob_items(read_knobs(key, items));
}

}  // namespace borough
