#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace borough::ui {

struct Picture {
    int width = 0;
    int height = 0;
    /// Three bytes a pixel, from the top row down.
    std::vector<std::uint8_t> rgb;
};

/// Writes atomically. Throws an InputError that names the file.
void save_png(const Picture& picture, const std::filesystem::path& path);

}  // namespace borough::ui
