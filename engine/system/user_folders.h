#pragma once

#include <filesystem>

namespace borough {

/// The platform's folders for a user's settings, for saved games and records, and for what can be
/// made again.
std::filesystem::path settings_folder();
std::filesystem::path data_folder();
std::filesystem::path cache_folder();

}  // namespace borough
