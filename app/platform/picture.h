#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace borough::ui {

struct Picture {
    int width = 0;
    int height = 0;
    /// Three bytes a pixel, from the top row down.
    std::vector<std::uint8_t> rgb;
};

/// The part of that box which lies in the picture.
Picture cropped(const Picture& picture, int left, int top, int right, int bottom);

/// Four bytes a pixel, the last being its opacity.
struct IconPixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// For a PNG that is built into the program.
IconPixels read_icon(std::string_view png);

/// Writes atomically. Throws an InputError that names the file.
void save_png(const Picture& picture, const std::filesystem::path& path);

}  // namespace borough::ui
