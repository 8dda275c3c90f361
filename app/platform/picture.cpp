#include "app/platform/picture.h"

#include <png.h>

#include "engine/core/error.h"
#include "engine/files/text_file.h"

namespace borough::ui {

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
