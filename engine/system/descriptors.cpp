#include "engine/system/descriptors.h"

#include <unistd.h>

#include <cerrno>

#include "engine/core/text.h"

namespace borough {

namespace fs = std::filesystem;

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0;
}

std::optional<int> descriptor_named(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int links = 0; links < kMostLinks; ++links) {
        const fs::path folder = fs::absolute(path, error).parent_path();
        const auto number = to_integer(path.filename().string());
        for (const char* own : {"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"}) {
            if (number && *number >= 0 && *number <= INT32_MAX &&
                fs::equivalent(folder, own, error))
                return static_cast<int>(*number);
        }
        if (!fs::is_symlink(path, error)) break;
        path = folder / fs::read_symlink(path, error);
    }
    return std::nullopt;
}

bool write_to_descriptor(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool flush_to_disk(std::FILE* file) {
    // Pipes and terminals cannot be synchronised, and say so with EINVAL.
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

}  // namespace borough
