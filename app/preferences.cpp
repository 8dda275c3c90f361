#include "app/preferences.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

#include "engine/files/text_file.h"
#include "engine/match/replay.h"

namespace borough::ui {
namespace {

namespace fs = std::filesystem;

constexpr int kSettingsVersion = 1;
constexpr std::size_t kMostRecent = 8;
constexpr const char* kSettingsFile = "settings.json";
constexpr const char* kLastMatchFile = "last-match.json";

template <class Number>
void read_number(const Json& json, const char* key, double min, double max, Number& number) {
    if (const Json* value = optional_member(json, key)) {
        number = static_cast<Number>(std::clamp(as_number(*value, key), min, max));
    }
}

Preferences parse_preferences(std::string_view text) {
    const Json json = parse_json(text);
    if (as_integer(member(json, "version"), "version") > kSettingsVersion) {
        throw InputError("a newer program wrote it");
    }
    Preferences preferences;
    read_number(json, "window_width", 640, 16384, preferences.window_width);
    read_number(json, "window_height", 360, 16384, preferences.window_height);
    read_number(json, "scale", 0, kLargestScale, preferences.scale);
    read_number(json, "left_width", 0, 4000, preferences.layout.left_width);
    read_number(json, "right_width", 0, 4000, preferences.layout.right_width);
    read_number(json, "board_share", 0, 1, preferences.layout.board_share);
    read_number(json, "reasoning_share", 0, 1, preferences.layout.reasoning_share);
    if (const Json* analysis = optional_member(json, "analysis"))
        preferences.analysis = as_flag(*analysis, "analysis");
    if (const Json* recent = optional_member(json, "recent_files")) {
        for (const Json& path : as_array(*recent, "recent_files")) {
            preferences.recent_files.push_back(as_text(path, "a recent file"));
        }
    }
    return preferences;
}

std::optional<fs::path> from_environment(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

}  // namespace

void Preferences::note_recent(const fs::path& path) {
    std::error_code error;
    const std::string name = fs::absolute(path, error).lexically_normal().string();
    std::erase(recent_files, name);
    recent_files.insert(recent_files.begin(), name);
    recent_files.resize(std::min(recent_files.size(), kMostRecent));
}

fs::path UserFiles::usual_folder() {
    const fs::path home = from_environment("HOME").value_or(".");
#if defined(__APPLE__)
    return home / "Library/Application Support/borough-sandbox";
#else
    return from_environment("XDG_CONFIG_HOME").value_or(home / ".config") / "borough-sandbox";
#endif
}

void UserFiles::set_aside(const fs::path& path, const std::string& cause) {
    std::error_code error;
    fs::path aside;
    for (int copy = 1; aside.empty() || fs::exists(aside, error); ++copy) {
        aside = fmt::format("{}.unreadable-{}", path.string(), copy);
    }
    fs::rename(path, aside, error);
    trouble_ =
        error ? cause : fmt::format("{}. It is kept as {}.", cause, aside.filename().string());
}

Preferences UserFiles::load_preferences() {
    const fs::path path = folder_ / kSettingsFile;
    std::error_code error;
    if (!fs::exists(path, error)) return {};
    try {
        const std::string text = read_text_file(path, kMebibyte);
        return with_context(path.string(), [&] { return parse_preferences(text); });
    } catch (const InputError& failure) {
        set_aside(path, failure.what());
        return {};
    }
}

std::optional<Match> UserFiles::load_last_match() {
    const fs::path path = folder_ / kLastMatchFile;
    std::error_code error;
    if (!fs::exists(path, error)) return std::nullopt;
    try {
        return load_replay(path);
    } catch (const InputError& failure) {
        set_aside(path, failure.what());
        return std::nullopt;
    }
}

void UserFiles::save(const Preferences& preferences, const Match& match) const {
    std::error_code error;
    fs::create_directories(folder_, error);
    const Json json{{"version", kSettingsVersion},
                    {"window_width", preferences.window_width},
                    {"window_height", preferences.window_height},
                    {"scale", preferences.scale},
                    {"left_width", preferences.layout.left_width},
                    {"right_width", preferences.layout.right_width},
                    {"board_share", preferences.layout.board_share},
                    {"reasoning_share", preferences.layout.reasoning_share},
                    {"analysis", preferences.analysis},
                    {"recent_files", preferences.recent_files}};
    write_file_atomically(folder_ / kSettingsFile, json_text(json, 2) + '\n');
    save_replay(match, folder_ / kLastMatchFile);
}

}  // namespace borough::ui
