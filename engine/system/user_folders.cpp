#include "engine/system/user_folders.h"

#include <cstdlib>
#include <optional>

namespace borough {
namespace {

std::optional<std::filesystem::path> from_environment(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::filesystem::path user_folder(
    [[maybe_unused]] const char* variable, [[maybe_unused]] const char* usual,
    [[maybe_unused]] const char* on_mac = "Library/Application Support") {
    const std::filesystem::path home = from_environment("HOME").value_or(".");
#if defined(__APPLE__)
    return home / on_mac / "borough-sandbox";
#else
    // The XDG specification says to ignore a relative path.
    const std::filesystem::path chosen = from_environment(variable).value_or("");
    return (chosen.is_absolute() ? chosen : home / usual) / "borough-sandbox";
#endif
}

}  // namespace

std::filesystem::path settings_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache", "Library/Caches");
}

}  // namespace borough
