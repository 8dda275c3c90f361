#include "app/boards/symbols.h"

#include <cmath>
#include <vector>

namespace borough::ui {

void paint_heart(const Sketch& pen, Colour colour) {
    for (const float x : {-0.47F, 0.47F}) pen.disc({x, -0.3F}, 0.53F, colour);
    pen.shape({{-0.9F, 0}, {0, -0.3F}, {0.9F, 0}, {0, 0.95F}}, colour);
}

void paint_bolt(const Sketch& pen, Colour colour) {
    pen.shape(
        {{0.3F, -1}, {0.12F, -0.2F}, {0.65F, -0.2F}, {-0.3F, 1}, {-0.12F, 0.2F}, {-0.65F, 0.2F}},
        colour);
}

void paint_star(const Sketch& pen, Colour colour, int points) {
    std::vector<ImVec2> corners;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const float angle = IM_PI * static_cast<float>(corner) / static_cast<float>(points);
        corners.push_back(ImVec2{std::sin(angle), -std::cos(angle)} *
                          (corner % 2 == 0 ? 1 : 0.45F));
    }
    pen.shape(corners, colour);
}

}  // namespace borough::ui
