#include "app/boards/borough/play/parts.h"

namespace borough::ui::borough_board {
namespace {

constexpr Colour kSkin = rgb(0xF2D3B3);
constexpr Colour kSteel = rgb(0xC9D1E0);
constexpr Colour kWood = rgb(0x9A7B5B);

}  // namespace

void paint_figure(Figure figure, Seat seat, ImVec2 foot, float height, float opacity) {
    const Sketch sketch(foot, height);
    const auto ink = [&](Colour colour) { return faded(colour, opacity); };
    const Colour cloth = seat_colour(seat);
    const Colour dark = blend(kBackdrop, cloth, figure == Figure::Unknown ? 0.3F : 0.6F);
    sketch.oval({0, -0.02F}, {0.28F, 0.06F}, ink(faded(rgb(0), 0.35F)));
    if (figure == Figure::Unknown) {
        sketch.mirrored({{-0.3F, -0.03F}, {-0.2F, -0.5F}, {0, -0.62F}}, ink(dark));
        sketch.disc({0, -0.69F}, 0.185F, ink(dark));
        sketch.block({-0.13F, -0.73F}, {0.13F, -0.62F}, ink(kBackdrop), 0.05F);
        for (const float x : {-0.06F, 0.06F}) sketch.disc({x, -0.675F}, 0.026F, ink(cloth));
        paint_text({sketch.at({-0.5F, -0.54F}), sketch.at({0.5F, -0.03F})}, "?",
                   {ink(cloth), {Face::Bold, std::round(0.46F * height / px(1))}, Align::Centre});
        return;
    }
    const bool hooded = figure == Figure::Hooded;
    if (!hooded) {
        sketch.line({{0.26F, -0.03F}, {0.26F, -0.84F}}, ink(kWood), 0.04F);
        sketch.shape({{0.26F, -1}, {0.32F, -0.82F}, {0.2F, -0.82F}}, ink(kSteel));
    }
    sketch.shape({{-0.22F, -0.03F}, {-0.14F, -0.54F}, {0.14F, -0.54F}, {0.22F, -0.03F}},
                 ink(hooded ? dark : cloth));
    sketch.disc({0, -0.67F}, 0.185F, ink(hooded ? dark : kSteel));
    if (hooded) {
        sketch.line({{0.14F, -0.76F}, {0.33F, -0.84F}}, ink(cloth), 0.05F);
        sketch.block({-0.17F, -0.79F}, {0.17F, -0.73F}, ink(cloth), 0.03F);
    }
    sketch.block({-0.125F, -0.7F}, {0.125F, hooded ? -0.6F : -0.52F}, ink(kSkin), 0.06F);
    for (const float x : {-0.055F, 0.055F}) sketch.disc({x, -0.65F}, 0.024F, ink(kBackdrop));
    paint_seat_mark(seat, sketch.at({-0.12F, -0.27F}), height * 0.33F, ink(kText));
    paint_seat_mark(seat, sketch.at({-0.12F, -0.27F}), height * 0.21F, ink(cloth));
}

void paint_base_flag(Seat seat, ImVec2 foot, float height) {
    const Sketch sketch(foot, height);
    sketch.line({{0, 0}, {0, -1}}, kSteel, 0.04F);
    sketch.disc({0, -1}, 0.045F, kForced);
    sketch.shape(
        {{0.02F, -0.95F}, {0.66F, -0.95F}, {0.52F, -0.75F}, {0.66F, -0.55F}, {0.02F, -0.55F}},
        seat_colour(seat));
    paint_seat_mark(seat, sketch.at({0.26F, -0.75F}), height * 0.2F, kBackdrop);
}

}  // namespace borough::ui::borough_board
