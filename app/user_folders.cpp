#include "app/user_folders.h"

#include <fmt/format.h>

#include <cstdlib>
#include <optional>

namespace borough::ui {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> from_environment(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

fs::path user_folder([[maybe_unused]] const char* variable, [[maybe_unused]] const char* usual) {
    const fs::path home = from_environment("HOME").value_or(".");
#if defined(__APPLE__)
    return home / "Library/Application Support/borough-sandbox";
#else
    // The XDG specification says to ignore a relative path.
    const fs::path chosen = from_environment(variable).value_or("");
    return (chosen.is_absolute() ? chosen : home / usual) / "borough-sandbox";
#endif
}

}  // namespace

fs::path settings_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

fs::path data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

std::string set_aside(const fs::path& path, const std::string& cause) {
    std::error_code error;
    fs::path aside;
    for (int copy = 1; aside.empty() || fs::exists(aside, error); ++copy) {
        aside = fmt::format("{}.unreadable-{}", path.string(), copy);
    }
    fs::rename(path, aside, error);
    return error ? cause : fmt::format("{}. It is kept as {}.", cause, aside.filename().string());
}

}  // namespace borough::ui
