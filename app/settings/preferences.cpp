#include "app/settings/preferences.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/settings/set_aside.h"
#include "engine/core/error.h"
#include "engine/core/json_fields.h"
#include "engine/files/text_file.h"
#include "engine/files/variants.h"
#include "engine/system/file_lock.h"

namespace borough::ui {
namespace {

namespace fs = std::filesystem;

constexpr int kSettingsVersion = 1;
constexpr std::size_t kMostRecent = 8;
constexpr const char* kSettingsFile = "settings.json";

template <class Number>
void read_number(const Json& json, const char* key, double min, double max, Number& number) {
    if (const Json* value = optional_member(json, key)) {
        number = static_cast<Number>(std::clamp(as_number(*value, key), min, max));
    }
}

void read_flag(const Json& json, const char* key, bool& flag) {
    if (const Json* value = optional_member(json, key)) flag = as_flag(*value, key);
}

void read_text(const Json& json, const char* key, std::string& text) {
    if (const Json* value = optional_member(json, key)) text = as_text(*value, key);
}

void read_choices(const Json& json, PlaySettings& play) {
    PlayChoices& choices = play.choices[as_text(member(json, "game"), "game")];
    read_number(json, "people", 1, kMaxSeats, choices.people);
    read_number(json, "seat", 0, kMaxSeats - 1, choices.seat);
    read_text(json, "preset", choices.preset);
    read_text(json, "variant", choices.variant);
    read_text(json, "difficulty", choices.difficulty);
    read_text(json, "first_name", choices.names[0]);
    read_text(json, "second_name", choices.names[1]);
}

Json choices_json(const PlaySettings& play) {
    Json all = Json::array();
    for (const auto& [game, choices] : play.choices) {
        all.push_back({{"game", game},
                       {"people", choices.people},
                       {"seat", choices.seat},
                       {"preset", choices.preset},
                       {"variant", choices.variant},
                       {"difficulty", choices.difficulty},
                       {"first_name", choices.names[0]},
                       {"second_name", choices.names[1]}});
    }
    return all;
}

Preferences parse_preferences(std::string_view text) {
    const Json json = parse_json(text);
    if (as_integer(member(json, "version"), "version") > kSettingsVersion) {
        throw InputError("a newer program wrote it");
    }
    Preferences preferences;
    read_number(json, "window_width", 640, 16384, preferences.window_width);
    read_number(json, "window_height", 360, 16384, preferences.window_height);
    read_number(json, "window_scale", 0, 16, preferences.window_scale);
    read_number(json, "scale", 0, kLargestScale, preferences.scale);
    read_number(json, "left_width", 0, 4000, preferences.layout.left_width);
    read_number(json, "right_width", 0, 4000, preferences.layout.right_width);
    read_number(json, "board_share", 0, 1, preferences.layout.board_share);
    read_number(json, "reasoning_share", 0, 1, preferences.layout.reasoning_share);
    read_number(json, "volume", 0, 100, preferences.play.volume);
    read_flag(json, "analysis", preferences.analysis.on);
    read_flag(json, "analysis_count_known", preferences.analysis.count_known);
    if (const Json* name = optional_member(json, "analysis_opponent"))
        preferences.analysis.opposition = static_cast<Opposition>(
            find_name("analysis_opponent", as_text(*name, "analysis_opponent"), kOppositionNames));
    read_flag(json, "in_play", preferences.in_play);
    read_flag(json, "muted", preferences.play.muted);
    read_flag(json, "tune", preferences.play.tune);
    read_flag(json, "reduced_motion", preferences.play.reduced_motion);
    read_flag(json, "always_teach", preferences.play.always_teach);
    read_text(json, "last_game", preferences.play.last_game);
    if (const Json* all = optional_member(json, "play_choices")) {
        for (const Json& choices : as_array(*all, "play_choices"))
            read_choices(choices, preferences.play);
    }
    read_text(json, kVariantsFolderKey, preferences.variants_folder);
    read_text(json, "tests_folder", preferences.tests_folder);
    if (const Json* recent = optional_member(json, "recent_files")) {
        for (const Json& path : as_array(*recent, "recent_files")) {
            preferences.recent_files.push_back(as_text(path, "a recent file"));
        }
    }
    return preferences;
}

Json preferences_json(const Preferences& preferences) {
    return {
        {"version", kSettingsVersion},
        {"window_width", preferences.window_width},
        {"window_height", preferences.window_height},
        {"window_scale", preferences.window_scale},
        {"scale", preferences.scale},
        {"left_width", preferences.layout.left_width},
        {"right_width", preferences.layout.right_width},
        {"board_share", preferences.layout.board_share},
        {"reasoning_share", preferences.layout.reasoning_share},
        {"recent_files", preferences.recent_files},
        {kVariantsFolderKey, preferences.variants_folder},
        {"tests_folder", preferences.tests_folder},
        {"analysis", preferences.analysis.on},
        {"analysis_opponent", kOppositionNames[static_cast<int>(preferences.analysis.opposition)]},
        {"analysis_count_known", preferences.analysis.count_known},
        {"in_play", preferences.in_play},
        {"volume", preferences.play.volume},
        {"muted", preferences.play.muted},
        {"tune", preferences.play.tune},
        {"reduced_motion", preferences.play.reduced_motion},
        {"always_teach", preferences.play.always_teach},
        {"last_game", preferences.play.last_game},
        {"play_choices", choices_json(preferences.play)}};
}

}  // namespace

void Preferences::note_recent(const fs::path& path) {
    std::error_code error;
    const std::string name = fs::absolute(path, error).lexically_normal().string();
    std::erase(recent_files, name);
    recent_files.insert(recent_files.begin(), name);
    recent_files.resize(std::min(recent_files.size(), kMostRecent));
}

Preferences UserFiles::load_preferences() {
    const fs::path path = folder_ / kSettingsFile;
    std::error_code error;
    if (!fs::exists(path, error)) return {};
    try {
        const std::string text = read_text_file(path, kMebibyte);
        return known_ = with_context(path.string(), [&] { return parse_preferences(text); });
    } catch (const InputError& failure) {
        troubles_.push_back(set_aside(path, failure.what()));
        return {};
    }
}

void UserFiles::save(const Preferences& preferences) {
    if (preferences == known_) return;
    std::error_code error;
    fs::create_directories(folder_, error);
    const FileLock lock(folder_ / "settings.lock", FileLock::Patience::Wait);
    const Json before = preferences_json(known_);
    const Json mine = preferences_json(preferences);
    Json merged = preferences_json(UserFiles(folder_).load_preferences());
    for (const auto& [key, value] : mine.items()) {
        if (value != before[key]) merged[key] = value;
    }
    write_file_atomically(folder_ / kSettingsFile, json_text(merged, 2) + '\n');
    known_ = preferences;
}

}  // namespace borough::ui
