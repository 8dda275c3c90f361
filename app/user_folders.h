#pragma once

#include <filesystem>
#include <string>

namespace borough::ui {

/// The platform's folders for a user's settings, and for saved games and records.
std::filesystem::path settings_folder();
std::filesystem::path data_folder();

/// Renames a file that cannot be read, so that nothing overwrites it. Returns the cause, with the
/// file's new name.
std::string set_aside(const std::filesystem::path& path, const std::string& cause);

}  // namespace borough::ui
