#include "engine/core/rule_changes.h"

#include <algorithm>

#include "engine/core/text.h"

namespace borough {

std::string shown_value(const Parameter& parameter, const Value& value) {
    const std::string text = value_title(parameter, value);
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
        if (std::ranges::count(their_changes, key) > 0) {
            merged.overridden.push_back(key);
        } else {
            merged.settings[key] = value_in(mine, find_parameter(parameters, key));
            merged.kept.push_back(key);
        }
    }
    return merged;
}

}  // namespace borough
