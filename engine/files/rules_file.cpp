#include "engine/files/rules_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/knobs.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/files/content_numbers.h"
#include "engine/files/variants.h"

namespace borough {
namespace {

constexpr int kRulesVersion = 1;

const std::string& scalar_text(const TomlValue& value) {
    if (value.kind == TomlValue::Kind::Scalar) return value.text;
    throw InputError("a value must be a number, text, true, false or a list of them");
}

Value read_value(const Parameter& parameter, const TomlValue& written) {
    const Value value = with_context(parameter.key, [&]() -> Value {
        if (written.kind == TomlValue::Kind::Table && parameter.kind == Parameter::Kind::Knobs) {
            Names knobs;
            for (const TomlValue& knob : written.items)
                knobs.push_back(knob.key + "=" + scalar_text(knob));
            return knobs;
        }
        if (written.kind != TomlValue::Kind::List) return scalar_text(written);
        Names items;
        for (const TomlValue& item : written.items) items.push_back(scalar_text(item));
        return items;
    });
    return checked_value(parameter, value);
}

std::string line_of(const TomlValue& value) {
    return fmt::format("line {}", value.line);
}

std::string key_of(const TomlValue& value) {
    return lower_case(trimmed(value.key));
}

const GameKind& named_game(const TomlValue& table, const GameKind& fallback) {
    const auto named = std::ranges::find(table.items, "game", key_of);
    if (named == table.items.end()) return fallback;
    return *with_context(line_of(*named), [&] { return &find_game(scalar_text(*named)); });
}

bool is_or_has_table(const TomlValue& value) {
    return value.kind == TomlValue::Kind::Table ||
           std::ranges::any_of(value.items, is_or_has_table);
}

void set_content(std::string text, RuleSet& rules) {
    const GameKind& kind = *rules.kind;
    if (kind.content() == nullptr)
        throw InputError(kind.title + " has no content; name a solo game, as in game = \"purrs\"");
    if (trimmed(text).empty()) throw InputError("it is empty");
    if (text.size() > kLargestContentFile)
        throw InputError(
            fmt::format("it is over the limit of {} MiB", kLargestContentFile / kMebibyte));
    kind.make({{kind.content()->key, text}});
    rules.settings[kind.content()->key] = std::move(text);
}

void read_rule(const TomlValue& entry, const std::filesystem::path& folder, RuleSet& rules) {
    const Parameter& parameter = find_parameter(rules.kind->parameters, key_of(entry));
    if (rules.settings.contains(parameter.key)) throw InputError(parameter.key + " is set twice");
    rules.lines[parameter.key] = entry.line;
    for (const TomlValue& item : entry.items) {
        if (entry.kind == TomlValue::Kind::Table &&
            std::ranges::count(rules.kind->parameters, key_of(item), &Parameter::key) > 0)
            throw InputError(fmt::format("{} is a rule, so it must stand above [{}]", key_of(item),
                                         parameter.key));
    }
    if (parameter.kind != Parameter::Kind::Content) {
        rules.settings[parameter.key] = read_value(parameter, entry);
    } else if (const std::string& text = scalar_text(entry); text.find('\n') == std::string::npos) {
        ContentFile(folder / trimmed(text)).load_into(rules);
    } else if (text.find('=') == std::string::npos) {
        throw InputError("content: put a path that has a backslash in single quotes");
    } else {
        with_context(parameter.key, [&] { set_content(text, rules); });
    }
}

RuleSet rules_from(const TomlValue& table, const GameKind& fallback,
                   const std::filesystem::path& folder) {
    if (table.items.empty())
        throw InputError("it is empty; a rules file starts with the line game = \"" +
                         fallback.name + '"');
    // A newer file may name a newer game, so the version comes first.
    for (const TomlValue& entry : table.items) {
        if (key_of(entry) != "version" || to_integer(entry.text) == kRulesVersion) continue;
        throw InputError(fmt::format("{}: this program reads version {} of rules files, not {}",
                                     line_of(entry), kRulesVersion, in_quotes(entry.text)));
    }
    RuleSet rules{&named_game(table, fallback), {}};
    bool has_game = false;
    for (const TomlValue& entry : table.items) {
        with_context(line_of(entry), [&] {
            if (key_of(entry) == "game") {
                if (std::exchange(has_game, true)) throw InputError("game is set twice");
            } else if (key_of(entry) != "version") {
                read_rule(entry, folder, rules);
            }
        });
    }
    return rules;
}

}  // namespace

bool marks_content(const TomlValue& entry) {
    return key_of(entry) != "knobs" && is_or_has_table(entry);
}

std::shared_ptr<const AnyGame> RuleSet::make() const {
    try {
        return kind->make(settings);
    } catch (const InputError& error) {
        for (const std::string& word : split(error.what(), " :,")) {
            if (lines.contains(word))
                throw InputError(fmt::format("line {}: {}", lines.at(word), error.what()));
        }
        throw;
    }
}

RuleSet parse_rules(std::string_view toml, const GameKind& fallback,
                    const std::filesystem::path& folder) {
    return rules_from(parse_toml(toml), fallback, folder);
}

RuleSet read_rules_file(const std::filesystem::path& path, const GameKind& fallback) {
    const std::string text = read_text_file(path, kLargestRulesFile);
    RuleSet read = with_context(path.string(), [&] {
        const TomlValue table = parse_toml(text);
        const auto first = std::ranges::find_if(table.items, marks_content);
        if (first == table.items.end()) return rules_from(table, fallback, path.parent_path());
        RuleSet rules{&named_game(table, fallback), {}, path, true};
        if (rules.kind->content() == nullptr && std::ranges::count(table.items, "game", key_of) > 0)
            return rules_from(table, fallback, path.parent_path());
        if (rules.kind->content() == nullptr) {
            throw InputError(
                line_of(*first) +
                ": rules have no table but [knobs]. If this is content, name its game at the "
                "top, as in game = \"purrs\"");
        }
        set_content(text, rules);
        return rules;
    });
    read.file = path;
    return read;
}

ContentFile::ContentFile(std::filesystem::path path)
    : path_(std::move(path)), text_(read_text_file(path_, kLargestContentFile)) {}

const GameKind& ContentFile::game(const GameKind& fallback) const {
    return *with_context(path_.string(), [&] { return &named_game(parse_toml(text_), fallback); });
}

void ContentFile::load_into(RuleSet& rules) const {
    with_context(path_.string(), [&] { set_content(text_, rules); });
    rules.content_file = path_;
}

RuleSet find_rules(const std::string& preset_or_file, const GameKind& fallback) {
    for (const Preset& preset : fallback.presets) {
        if (preset.name == lower_case(trimmed(preset_or_file))) return {&fallback, preset.settings};
    }
    std::error_code error;
    if (std::filesystem::exists(preset_or_file, error) &&
        !std::filesystem::is_directory(preset_or_file, error))
        return read_rules_file(preset_or_file, fallback);
    if (const auto variant = find_variant_file(variants_folder(), preset_or_file))
        return read_rules_file(*variant, fallback);
    if (preset_or_file.find_first_of("./\\") == std::string::npos &&
        !std::filesystem::exists(preset_or_file, error)) {
        Names known = names_of(fallback.presets, &Preset::name);
        for (const Variant& variant : read_variants(variants_folder(), fallback).sound)
            known.push_back(variant.name);
        throw InputError(unknown_name("preset", preset_or_file, known) + ", or name a rules file");
    }
    return read_rules_file(preset_or_file, fallback);
}

Value parse_value(const Parameter& parameter, std::string_view text) {
    TomlValue table;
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
    if (table.items.size() != 1) throw InputError(parameter.key + " takes one value");
    return read_value(parameter, table.items[0]);
}

void apply_setting(std::string_view assignment, RuleSet& rules) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(fmt::format("{} must be written KEY=VALUE", in_quotes(assignment)));
    }
    const std::string_view key = assignment.substr(0, equals);
    if (const auto [knobs, name] = find_knob(rules.kind->parameters, key); knobs != nullptr) {
        rules.settings[knobs->key] =
            with_knob(knobs->key, std::get<Names>(value_in(rules.settings, *knobs)), name,
                      assignment.substr(equals + 1));
        return;
    }
    if (const Parameter* content = rules.kind->content();
        content != nullptr && is_content_path(key)) {
        const std::int64_t number =
            parse_integer(trimmed(key), assignment.substr(equals + 1), INT32_MIN, INT32_MAX);
        rules.settings[content->key] =
            with_content_number(value_text(value_in(rules.settings, *content)), key, number);
        // The file no longer says what the content is.
        rules.content_file.reset();
        return;
    }
    const Parameter& parameter = find_parameter(rules.kind->parameters, key);
    const Value value = parse_value(parameter, assignment.substr(equals + 1));
    rules.lines.erase(parameter.key);
    if (parameter.kind != Parameter::Kind::Content) {
        rules.settings[parameter.key] = value;
    } else if (value == parameter.fallback) {
        rules.settings.erase(parameter.key);
        rules.content_file.reset();
    } else {
        ContentFile(value_text(value)).load_into(rules);
    }
}

const Preset* matching_preset(const AnyGame& game) {
    const GameKind& kind = game.kind();
    Settings changed = without_defaults(kind.parameters, game.settings());
    changed.erase(std::string(kContentKey));
    for (const Preset& preset : kind.presets) {
        if (without_defaults(kind.parameters, preset.settings) == changed) return &preset;
    }
    return nullptr;
}

}  // namespace borough
