#include "engine/files/rules_file.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "engine/catalog.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/files/text_file.h"

namespace borough {
namespace {

constexpr std::size_t kLargestRulesFile = kMebibyte;
constexpr int kRulesVersion = 1;

std::string scalar_text(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    throw InputError("a value must be a number, text, true, false or a list of them");
}

Value read_value(const Parameter& parameter, const toml::node& node) {
    const Value value = with_context(parameter.key, [&]() -> Value {
        const toml::array* array = node.as_array();
        if (array == nullptr) return scalar_text(node);
        Names items;
        for (const toml::node& item : *array) items.push_back(scalar_text(item));
        return items;
    });
    return checked_value(parameter, value);
}

toml::table parse_toml(std::string_view text) {
    // The library limits nested values but not dotted keys, which it follows by recursion.
    constexpr std::ptrdiff_t kMostDots = 1000;
    for (const std::string& line : split(text, "\n")) {
        if (std::ranges::count(line, '.') > kMostDots) throw InputError("a key nests too deep");
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("line {}: not valid TOML: {}", error.source().begin.line,
                                     error.description()));
    }
}

std::string toml_value(const Value& value) {
    const auto quoted = [](const std::string& text) {
        std::string escaped = "\"";
        for (const char letter : text) {
            const auto byte = static_cast<unsigned char>(letter);
            if (byte < 0x20 || byte == 0x7F) {
                escaped += fmt::format("\\u{:04X}", byte);
            } else {
                escaped += letter == '"' || letter == '\\' ? std::string{'\\', letter}
                                                           : std::string{letter};
            }
        }
        return escaped + '"';
    };
    if (const auto* text = std::get_if<std::string>(&value)) return quoted(*text);
    Names items;
    if (const auto* names = std::get_if<Names>(&value)) {
        std::ranges::transform(*names, std::back_inserter(items), quoted);
    } else if (std::holds_alternative<Integers>(value)) {
        items = split(value_text(value), "+");
    } else {
        return value_text(value);
    }
    return "[" + join(items) + "]";
}

std::string line_of(const toml::node& node) {
    return fmt::format("line {}", node.source().begin.line);
}

}  // namespace

RuleSet parse_rules(std::string_view toml, const GameKind& fallback) {
    const toml::table table = parse_toml(toml);
    if (table.empty())
        throw InputError("it is empty; a rules file starts with the line game = \"" +
                         fallback.name + '"');
    RuleSet rules{&fallback, {}};
    std::vector<std::pair<std::string, const toml::node*>> entries;
    for (const auto& [key, node] : table) entries.emplace_back(lower_case(key.str()), &node);
    // The game decides what the other keys mean. After it, report mistakes from the top down.
    std::ranges::sort(entries, {}, [](const auto& entry) {
        return std::pair(entry.first != "version" && entry.first != "game",
                         entry.second->source().begin.line);
    });
    for (const auto& entry : entries) {
        const std::string& key = entry.first;
        const toml::node* node = entry.second;
        with_context(line_of(*node), [&] {
            if (key == "game") {
                rules.kind = &find_game(scalar_text(*node));
            } else if (key == "version") {
                if (to_integer(scalar_text(*node)) == kRulesVersion) return;
                throw InputError(fmt::format("this program reads version {} of rules files, not {}",
                                             kRulesVersion, in_quotes(scalar_text(*node))));
            } else {
                const Parameter& parameter = find_parameter(rules.kind->parameters, key);
                if (rules.settings.contains(parameter.key)) {
                    throw InputError(parameter.key + " is set twice");
                }
                rules.settings[parameter.key] = read_value(parameter, *node);
            }
        });
    }
    return rules;
}

RuleSet read_rules_file(const std::filesystem::path& path, const GameKind& fallback) {
    const std::string text = read_text_file(path, kLargestRulesFile);
    return with_context(path.string(), [&] { return parse_rules(text, fallback); });
}

RuleSet find_rules(const std::string& preset_or_file, const GameKind& fallback) {
    for (const Preset& preset : fallback.presets) {
        if (preset.name == lower_case(trimmed(preset_or_file))) return {&fallback, preset.settings};
    }
    std::error_code error;
    if (preset_or_file.find_first_of("./\\") == std::string::npos &&
        !std::filesystem::exists(preset_or_file, error)) {
        throw InputError(
            unknown_name("preset", preset_or_file, names_of(fallback.presets, &Preset::name)) +
            ", or name a rules file");
    }
    return read_rules_file(preset_or_file, fallback);
}

std::string rules_toml(const AnyGame& game) {
    const GameKind& kind = game.kind();
    const Settings changed = without_defaults(kind.parameters, game.settings());
    std::string text = fmt::format("game = {}\n", toml_value(kind.name));
    for (const Parameter& parameter : kind.parameters) {
        const auto found = changed.find(parameter.key);
        if (found == changed.end()) continue;
        text += fmt::format("{} = {}\n", parameter.key, toml_value(found->second));
    }
    return text;
}

Value parse_value(const Parameter& parameter, std::string_view text) {
    toml::table table;
    try {
        table = parse_toml(fmt::format("value = {}", text));
    } catch (const InputError&) {
        text = trimmed(text);
        const bool bracketed = text.starts_with('[') && text.ends_with(']');
        if (!bracketed && text.starts_with('[')) {
            throw InputError(
                fmt::format("{}: the list {} is not closed", parameter.key, in_quotes(text)));
        }
        // A shell strips the quotes from ["A","B"].
        if (bracketed) return checked_value(parameter, split(text.substr(1, text.size() - 2), ","));
        return checked_value(parameter, std::string(text));
    }
    if (table.size() != 1) throw InputError(parameter.key + " takes one value");
    return read_value(parameter, *table.get("value"));
}

void apply_setting(const GameKind& kind, std::string_view assignment, Settings& settings) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(fmt::format("{} must be written KEY=VALUE", in_quotes(assignment)));
    }
    const Parameter& parameter = find_parameter(kind.parameters, assignment.substr(0, equals));
    settings[parameter.key] = parse_value(parameter, assignment.substr(equals + 1));
}

const Preset* matching_preset(const AnyGame& game) {
    const GameKind& kind = game.kind();
    const Settings changed = without_defaults(kind.parameters, game.settings());
    for (const Preset& preset : kind.presets) {
        if (without_defaults(kind.parameters, preset.settings) == changed) return &preset;
    }
    return nullptr;
}

}  // namespace borough
