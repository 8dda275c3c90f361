#include "app/platform/picture.h"

#include <png.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/files/text_file.h"

namespace borough::ui {

Picture cropped(const Picture& picture, int left, int top, int right, int bottom) {
    left = std::clamp(left, 0, picture.width);
    top = std::clamp(top, 0, picture.height);
    Picture part{std::clamp(right, left, picture.width) - left,
                 std::clamp(bottom, top, picture.height) - top,
                 {}};
    for (int row = top; row < top + part.height; ++row) {
        const auto start = picture.rgb.begin() + std::ptrdiff_t{3} * (row * picture.width + left);
        part.rgb.insert(part.rgb.end(), start, start + std::ptrdiff_t{3} * part.width);
    }
    return part;
}

IconPixels read_icon(std::string_view png) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    png_image_begin_read_from_memory(&image, png.data(), png.size());
    image.format = PNG_FORMAT_RGBA;
    IconPixels icon{static_cast<int>(image.width), static_cast<int>(image.height),
                    std::vector<std::uint8_t>(std::size_t{4} * image.width * image.height)};
    png_image_finish_read(&image, nullptr, icon.rgba.data(), 0, nullptr);
    return icon;
}

void save_png(const Picture& picture, const std::filesystem::path& path) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = picture.width;
    image.height = picture.height;
    image.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.rgb.data(), 0, nullptr) ==
        0) {
        throw InputError(path.string() + ": " + image.message);
    }
    bytes.resize(size);
    write_file_atomically(path, bytes);
}

}  // namespace borough::ui
