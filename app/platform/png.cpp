#include <png.h>

#include "app/platform/picture.h"
#include "engine/core/error.h"
#include "engine/files/text_file.h"

namespace borough::ui {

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
