#include "engine/files/variants.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/core/json_fields.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"
#include "engine/files/own_folders.h"
#include "engine/files/rules_file.h"
#include "engine/files/rules_writer.h"
#include "engine/system/user_folders.h"

namespace borough {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestName = 60;

/// The comment lines at the top as one line, and the text after them.
std::pair<std::string, std::string_view> cut_note(std::string_view text) {
    Names words;
    for (text = text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
         text.starts_with('#');) {
        const std::string_view line = text.substr(0, text.find('\n'));
        for (std::string& word : split(line.substr(1), " \t\r")) words.push_back(std::move(word));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return {join(words, " "), text};
}

/// False if the file names no game, or cannot be read.
bool names_another_game(const fs::path& path, const GameKind& kind) {
    try {
        for (const TomlValue& entry : parse_toml(read_text_file(path, kLargestRulesFile)).items) {
            if (lower_case(trimmed(entry.key)) == "game") return &find_game(entry.text) != &kind;
        }
    } catch (const InputError&) {
        return false;
    }
    return false;
}

Variant variant_of(const RuleSet& rules) {
    const fs::path& path = rules.file;
    std::error_code error;
    // A pipe can be read only once.
    const std::string text =
        fs::is_regular_file(path, error) ? read_text_file(path, kLargestRulesFile) : "";
    return {path.stem().string(), cut_note(text).first,
            with_context(path.string(), [&] { return rules.make(); }), path};
}

}  // namespace

fs::path variants_folder() {
    fs::path usual = own_part_of(data_folder()) / kVariantsFolderName;
    try {
        const Json settings =
            parse_json(read_text_file(own_part_of(settings_folder()) / "settings.json", kMebibyte));
        const std::string chosen =
            as_text(member(settings, kVariantsFolderKey), kVariantsFolderKey);
        return chosen.empty() ? usual : fs::path(chosen);
    } catch (const InputError&) {
        return usual;
    }
}

std::vector<fs::path> variant_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const fs::path& path = entry.path();
        if (lower_case(path.extension().string()) == ".toml" && entry.is_regular_file(error) &&
            !path.filename().string().starts_with('.'))
            files.push_back(path);
    }
    std::ranges::sort(files, {},
                      [](const fs::path& path) { return match_form(path.stem().string()); });
    return files;
}

std::optional<fs::path> find_variant_file(const fs::path& folder, std::string_view name) {
    for (const fs::path& path : variant_files(folder)) {
        if (match_form(path.stem().string()) == match_form(trimmed(name))) return path;
    }
    return std::nullopt;
}

Variants read_variants(const fs::path& folder, const GameKind& kind) {
    Variants variants;
    for (const fs::path& path : variant_files(folder)) {
        if (names_another_game(path, kind)) continue;
        try {
            variants.sound.push_back(variant_of(read_rules_file(path, kind)));
        } catch (const InputError& error) {
            variants.broken.emplace_back(path.stem().string(), error.what());
        }
    }
    return variants;
}

Variant preset_variant(const GameKind& kind, const Preset& preset) {
    return {preset.name, preset.help, kind.make(preset.settings)};
}

Variant find_variant(const std::string& source, const GameKind& fallback) {
    const auto preset =
        std::ranges::find(fallback.presets, lower_case(trimmed(source)), &Preset::name);
    return preset != fallback.presets.end() ? preset_variant(fallback, *preset)
                                            : variant_of(find_rules(source, fallback));
}

fs::path variant_path(const fs::path& folder, const GameKind& kind, std::string_view name) {
    name = trimmed(name);
    if (name.empty()) throw InputError("a variant needs a name");
    if (count_characters(name) > kLongestName)
        throw InputError(fmt::format("a name has at most {} characters", kLongestName));
    // The folder may be shared with any system.
    if (name.starts_with('.') || name.find_first_of("/\\:*?\"<>|\t\n") != std::string_view::npos)
        throw InputError(
            "the name is also a file's, so it cannot start with a dot or hold / \\ : * ? \" < > |");
    if (std::ranges::count(kind.presets, lower_case(name), &Preset::name) > 0 ||
        lower_case(name) == lower_case(kPresentRules))
        throw InputError(in_quotes(name) + " is a built-in name, so choose another");
    const fs::path path =
        find_variant_file(folder, name).value_or(folder / (std::string(name) + ".toml"));
    if (names_another_game(path, kind))
        throw InputError("a variant of another game is called " + in_quotes(name) +
                         ", so choose another name");
    return path;
}

void save_variant(const Variant& variant, const fs::path& origin) {
    std::error_code error;
    fs::create_directories(variant.file.parent_path(), error);
    const std::string text = rules_text_for(*variant.game, variant.file, origin);
    const auto [old_note, rules] = cut_note(text);
    const std::string note = join(split(printable(variant.note), " \t\n"), " ");
    write_file_atomically(
        variant.file,
        note == old_note ? text : (note.empty() ? "" : "# " + note + "\n") + std::string(rules));
}

fs::path delete_variant(const fs::path& file) {
    const fs::path bin = file.parent_path() / "Deleted";
    std::error_code error;
    fs::create_directories(bin, error);
    fs::path place = bin / file.filename();
    for (int copy = 2; fs::exists(place, error); ++copy)
        place = bin / fmt::format("{} ({}).toml", file.stem().string(), copy);
    fs::rename(file, place, error);
    if (error) throw InputError(file.string() + ": " + lower_case(error.message()));
    return place;
}

bool same_rules(const AnyGame& one, const AnyGame& other) {
    return &one == &other || (&one.kind() == &other.kind() && one.settings() == other.settings());
}

const Preset* exact_preset(const AnyGame& game) {
    const Preset* const preset = matching_preset(game);
    return preset != nullptr && same_rules(*game.kind().make(preset->settings), game) ? preset
                                                                                      : nullptr;
}

}  // namespace borough
