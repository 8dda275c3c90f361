#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace borough {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

/// UTF-8 with plain line feeds, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order
/// mark. Throws an InputError for bytes that are not text.
std::string decode_text(std::string_view bytes);

/// Reads and decodes a file of at most `limit` bytes. An InputError names the file and the cause.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit);

/// Throws an InputError if a TOML file is there: results written over it would destroy a design.
void refuse_to_replace_toml(const std::filesystem::path& path);

/// Replaces the file whole or not at all. An InputError names the file and the cause.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace borough
