#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace borough {

/// The files that an external bot's command names, but for those that look like its logs. Files
/// that the bot opens by itself are not known. Throws an InputError for a malformed command.
std::vector<std::filesystem::path> code_files(std::string_view command);

/// A number that changes whenever one of those files does.
std::uint64_t code_stamp(std::string_view command);

}  // namespace borough
