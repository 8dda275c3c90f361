#include "engine/core/rule_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "engine/core/knobs.h"
#include "engine/core/text.h"

namespace borough {
namespace {

std::vector<Knob> knobs_in(const Settings& settings, const Parameter& knobs) {
    return read_knobs(knobs.key, std::get<Names>(value_in(settings, knobs)));
}

std::optional<double> knob_in(const Settings& settings, const Parameter& knobs,
                              const std::string& name) {
    const std::vector<Knob> all = knobs_in(settings, knobs);
    const auto found = std::ranges::find(all, name, &Knob::name);
    return found == all.end() ? std::nullopt : std::optional(found->value);
}

/// Each knob is a rule of its own. `merged` starts with theirs.
void merge_knobs(const Parameter& knobs, const Settings& base, const Settings& mine,
                 MergedRules& merged) {
    std::set<std::string> names;
    for (const Settings* settings : {&base, &mine}) {
        for (const Knob& knob : knobs_in(*settings, knobs)) names.insert(knob.name);
    }
    std::vector<Knob> result = knobs_in(merged.settings, knobs);
    for (const std::string& name : names) {
        const std::optional<double> was = knob_in(base, knobs, name);
        const std::optional<double> ours = knob_in(mine, knobs, name);
        const std::optional<double> theirs = knob_in(merged.settings, knobs, name);
        if (ours == was || ours == theirs) continue;
        (theirs == was ? merged.kept : merged.overridden).push_back(knobs.key + "." + name);
        if (theirs != was) continue;
        std::erase_if(result, [&](const Knob& knob) { return knob.name == name; });
        if (ours) result.push_back({name, *ours});
    }
    merged.settings[knobs.key] = knob_items(std::move(result));
}

}  // namespace

std::string shown_value(const Parameter& parameter, const Value& value) {
    std::string text = value_title(parameter, value);
    if (parameter.kind == Parameter::Kind::Flag) return std::get<bool>(value) ? "yes" : "no";
    if (text.empty()) return parameter.zero_text.empty() ? "not set" : parameter.zero_text;
    if (parameter.kind == Parameter::Kind::Knobs) return join(std::get<Names>(value));
    if (parameter.kind == Parameter::Kind::Formula) return in_quotes(text);
    if (parameter.kind != Parameter::Kind::Integer) return text;
    return text == "0" && !parameter.zero_text.empty() ? parameter.zero_text
                                                       : parameter.prefix + text;
}

Names differing_rules(std::span<const Parameter> parameters, const Settings& one,
                      const Settings& other) {
    const Settings ones = without_defaults(parameters, one);
    const Settings others = without_defaults(parameters, other);
    Names keys;
    for (const Parameter& parameter : parameters) {
        if (parameter.kind != Parameter::Kind::Content &&
            value_in(ones, parameter) != value_in(others, parameter))
            keys.push_back(parameter.key);
    }
    return keys;
}

std::string rules_words(std::span<const Parameter> parameters, const Settings& settings,
                        const Names& keys) {
    Names words;
    for (const std::string& key : keys) {
        if (const auto [knobs, name] = find_knob(parameters, key); knobs != nullptr) {
            const std::optional<double> value = knob_in(settings, *knobs, name);
            words.push_back(value ? fmt::format("{} {}", name, *value) : "no " + name);
            continue;
        }
        const Parameter& parameter = find_parameter(parameters, key);
        words.push_back(parameter.label + " " +
                        shown_value(parameter, value_in(settings, parameter)));
    }
    return join(words);
}

MergedRules merge_rules(std::span<const Parameter> parameters, const Settings& base,
                        const Settings& mine, const Settings& theirs) {
    MergedRules merged{theirs};
    const Names their_changes = differing_rules(parameters, base, theirs);
    const Names disputed = differing_rules(parameters, mine, theirs);
    for (const std::string& key : differing_rules(parameters, base, mine)) {
        if (std::ranges::count(disputed, key) == 0) continue;
        const Parameter& parameter = find_parameter(parameters, key);
        if (parameter.kind == Parameter::Kind::Knobs) {
            merge_knobs(parameter, base, mine, merged);
        } else if (std::ranges::count(their_changes, key) > 0) {
            merged.overridden.push_back(key);
        } else {
            merged.settings[key] = value_in(mine, parameter);
            merged.kept.push_back(key);
        }
    }
    return merged;
}

}  // namespace borough
