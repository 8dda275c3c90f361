#pragma once

#include <filesystem>
#include <string>

namespace borough::ui {

/// Renames a file that cannot be read, so that nothing overwrites it. Returns the cause, with the
/// file's new name.
std::string set_aside(const std::filesystem::path& path, const std::string& cause);

}  // namespace borough::ui
