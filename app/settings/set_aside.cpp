#include "app/settings/set_aside.h"

#include <fmt/format.h>

namespace borough::ui {
namespace fs = std::filesystem;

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
