#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string_view>

// Open files by their numbers. A function that fails returns false and sets errno.

namespace borough {

inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

bool is_terminal(int descriptor);
/// The open descriptor that the path leads to, as /dev/stdout does through /proc/self/fd/1.
std::optional<int> descriptor_named(std::filesystem::path path);
bool write_to_descriptor(int descriptor, std::string_view bytes);
bool flush_to_disk(std::FILE* file);

}  // namespace borough
