#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/files/encoding.h"

namespace borough {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

/// Reads and decodes a file of at most `limit` bytes. An InputError names the file and the cause.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit);

/// Whether writing there would replace a file. It would not if the path is like /dev/stdout.
bool would_replace_a_file(const std::filesystem::path& path);

/// Throws an InputError unless the folder that would hold it exists.
void require_folder_of(const std::filesystem::path& path);

/// Throws an InputError if a TOML file is there: results written over it would destroy a design.
void refuse_to_replace_toml(const std::filesystem::path& path);

/// Replaces the file whole or not at all. A path like /dev/stdout or /dev/fd/3 names a stream that
/// is open already, which is written on from where it is. An InputError names the file and the
/// cause.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// A file or stream that is written a piece at a time, so what came before a stop stays. An
/// InputError names the file and the cause.
class StreamedFile {
public:
    explicit StreamedFile(std::filesystem::path path);
    void write(std::string_view bytes);

private:
    std::filesystem::path path_;
    std::optional<int> descriptor_;
    std::shared_ptr<std::FILE> file_;
};

}  // namespace borough
