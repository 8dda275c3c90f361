#include "app/boards/morix/figures.h"

#include <cmath>

#include "app/ui/art.h"

namespace borough::ui::morix_board {

using namespace morix;

Colour counter_colour(Quantity type) {
    constexpr std::array<std::uint32_t, kReputation + 1> kColours{
        0x7FD67A, 0xE0996B, 0x62D0F5, 0xC99BFF, 0xF2C95C, 0xE9ECF2, 0xE9ECF2, 0xFF8FA3, 0xFFE29A};
    if (type == kDefence) return rgb(0xF07F72);
    return type <= kReputation ? rgb(kColours[type]) : kDanger;
}

Colour job_colour(int job) {
    return counter_colour(job == kGuard ? kDefence : job);
}

void paint_symbol(Quantity type, const Box& box) {
    const Sketch pen = square_sketch(box);
    const Colour colour = counter_colour(type);
    const Colour dark = blend(colour, kNight, 0.4F);
    switch (type) {
        case kFood:
            pen.shape({{0, -0.2F},
                       {-0.6F, -0.9F},
                       {-0.1F, -0.7F},
                       {0.1F, -1},
                       {0.25F, -0.65F},
                       {0.65F, -0.8F}},
                      colour);
            pen.disc({0, 0.2F}, 0.6F, rgb(0xEFE3D0));
            pen.shape({{-0.3F, 0.65F}, {0.3F, 0.65F}, {0, 1.05F}}, rgb(0xEFE3D0));
            pen.oval({0, -0.12F}, {0.48F, 0.28F}, rgb(0xC56BB0));
            break;
        case kOre:
            pen.shape(
                {{-0.9F, 0.6F}, {-0.65F, -0.35F}, {0.1F, -0.75F}, {0.75F, -0.25F}, {0.9F, 0.6F}},
                colour);
            pen.shape({{0.1F, -0.75F}, {0.75F, -0.25F}, {0.9F, 0.6F}, {0.15F, 0.6F}, {0.3F, 0}},
                      dark);
            break;
        case kEnergy: paint_bolt(pen, colour); break;
        case kCrystal:
            pen.mirrored({{0.45F, -0.75F}, {0.9F, -0.25F}, {0, 0.9F}}, colour);
            pen.shape({{0.3F, -0.25F}, {0.9F, -0.25F}, {0, 0.9F}}, dark);
            break;
        case kCredits:
            pen.disc({0, 0}, 0.85F, colour);
            pen.ring({0, 0}, 0.55F, dark, 0.14F);
            pen.line({{0, -0.3F}, {0, 0.3F}}, dark, 0.18F);
            break;
        case kColonists:
            pen.block({-0.65F, 0.15F}, {0.65F, 0.9F}, dark, 0.3F);
            pen.disc({0, -0.3F}, 0.58F, colour);
            pen.oval({0, -0.3F}, {0.38F, 0.26F}, kNight);
            break;
        case kMorale: paint_heart(pen.inner({}, 0.88F), colour); break;
        case kReputation:
            pen.mirrored({{-0.75F, 0.65F}, {-0.9F, -0.55F}, {-0.4F, -0.05F}, {0, -0.8F}}, colour);
            break;
        case kDefence:
            pen.mirrored({{0, -0.9F}, {0.75F, -0.6F}, {0.65F, 0.35F}, {0, 0.95F}}, colour);
            pen.shape({{0, -0.9F}, {0.75F, -0.6F}, {0.65F, 0.35F}, {0, 0.95F}}, dark);
            break;
        default: pen.ring({0, 0}, 0.6F, colour, 0.3F);
    }
}

void paint_colonist(ImVec2 feet, float height, int job, float stride) {
    const Sketch pen(feet, height);
    const Colour suit = job_colour(job);
    pen.oval({0, 0}, {0.24F, 0.06F}, faded(kNight, 0.4F));
    for (const float side : {-1.0F, 1.0F})
        pen.line({{side * 0.08F, -0.3F}, {side * (0.09F + 0.1F * stride), 0}},
                 blend(suit, kNight, 0.45F), 0.13F);
    pen.block({-0.26F, -0.62F}, {-0.1F, -0.32F}, rgb(0x9AA3B2), 0.05F);
    pen.block({-0.17F, -0.66F}, {0.17F, -0.24F}, suit, 0.1F);
    const ImVec2 tip{0.34F + 0.14F * stride, -0.82F + 0.12F * std::abs(stride)};
    pen.line({{0.16F, -0.26F}, tip}, kNight, 0.05F);
    if (job == kMine || job == kCaves) {
        pen.line(
            {tip + ImVec2{-0.14F, -0.02F}, tip + ImVec2{0, -0.04F}, tip + ImVec2{0.14F, 0.08F}},
            kPale, 0.06F);
    } else {
        pen.disc(tip, 0.06F, suit);
    }
    pen.disc({0, -0.8F}, 0.2F, kPale);
    pen.oval({0.05F, -0.8F}, {0.13F, 0.1F}, rgb(0x27405E));
}

}  // namespace borough::ui::morix_board
