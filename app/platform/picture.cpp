#include "app/platform/picture.h"

#include <algorithm>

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

}  // namespace borough::ui
