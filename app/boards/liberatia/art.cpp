#include "app/boards/liberatia/parts.h"

#include "app/ui/art.h"

namespace borough::ui::liberatia_board {
namespace {

constexpr Colour kGold = rgb(0xE9C25A);
constexpr Colour kLinen = rgb(0xF4F0E6);
constexpr Colour kHair = rgb(0x4A3A32);
constexpr Colour kGreyHair = rgb(0xDAD6CE);

// A portrait's origin is the middle of the head, which is about 1 in radius.

void paint_coat(const Sketch& pen, const Looks& looks) {
    const Colour coat = rgb(looks.coat);
    pen.block({-1.55F, 1.0F}, {1.55F, 3.2F}, coat, 0.65F);
    pen.shape({{-0.5F, 0.95F}, {0.5F, 0.95F}, {0, 1.85F}}, kLinen);
    pen.shape({{0, 1.15F}, {0.15F, 1.4F}, {0, 1.9F}, {-0.15F, 1.4F}}, kRegimeColour);
    for (const float side : {-1.0F, 1.0F}) {
        pen.shape({{side * 0.5F, 0.95F}, {side * 0.8F, 1.3F}, {0, 2.1F}, {0, 1.85F}},
                  blend(coat, kInkColour, 0.35F));
        if (looks.hat == Hat::Cap)
            pen.block({side * 0.9F, 1.0F}, {side * 1.6F, 1.25F}, kGold, 0.12F);
    }
    for (int medal = 0; medal < (looks.hat == Hat::Cap ? 3 : 1); ++medal) {
        const float across = 0.72F + 0.26F * static_cast<float>(medal);
        pen.block({across - 0.08F, 1.45F}, {across + 0.08F, 1.7F},
                  medal == 1 ? kLinen : kRegimeColour);
        pen.disc({across, 1.76F}, 0.12F, kGold);
    }
}

void paint_eyes(const Sketch& pen, const Looks& looks, float worry) {
    for (const float side : {-1.0F, 1.0F}) {
        const ImVec2 eye{side * 0.37F, -0.12F};
        pen.oval(eye, {0.17F, 0.09F + 0.1F * worry}, kLinen);
        pen.disc(eye + ImVec2{-0.05F, 0.01F}, 0.075F, kInkColour);
        pen.line({{side * 0.14F, -0.29F - 0.24F * worry}, {side * 0.62F, -0.46F + 0.08F * worry}},
                 kHair, 0.11F);
        if (looks.eyes == Eyes::Glasses) pen.ring(eye, 0.28F, kInkColour, 0.06F);
        if (looks.eyes == Eyes::Shades)
            pen.block(eye - ImVec2{0.3F, 0.18F}, eye + ImVec2{0.3F, 0.22F}, kInkColour, 0.14F);
    }
    if (looks.eyes == Eyes::Glasses || looks.eyes == Eyes::Shades)
        pen.line({{-0.1F, -0.15F}, {0.1F, -0.15F}}, kInkColour, 0.06F);
    if (looks.eyes != Eyes::Monocle) return;
    pen.ring({0.37F, -0.12F}, 0.28F, kGold, 0.07F);
    pen.line({{0.62F, 0.02F}, {0.85F, 0.7F}, {0.75F, 1.35F}}, kGold, 0.035F);
}

void paint_mouth(const Sketch& pen, const Looks& looks, float worry) {
    if (looks.whiskers == Whiskers::Beard) {
        pen.mirrored(
            {{0, 0.3F}, {0.5F, 0.4F}, {0.92F, 0.05F}, {0.88F, 0.75F}, {0.45F, 1.25F}, {0, 1.45F}},
            kGreyHair);
    }
    if (looks.whiskers == Whiskers::Goatee)
        pen.shape({{-0.22F, 0.8F}, {0.22F, 0.8F}, {0, 1.35F}}, kHair);
    const float curve = 0.08F - 0.2F * worry;
    pen.line({{-0.3F, 0.62F - curve},
              {-0.12F, 0.62F + curve / 2},
              {0.12F, 0.62F + curve / 2},
              {0.32F, 0.6F - curve}},
             rgb(0x6B2F2A), 0.07F);
    if (looks.whiskers == Whiskers::Moustache) {
        for (const float side : {-1.0F, 1.0F}) {
            const float tip = 0.05F + 0.75F * worry;
            pen.shape({{0, 0.28F},
                       {side * 0.35F, 0.24F},
                       {side * 0.7F, 0.34F},
                       {side * 1.15F, tip},
                       {side * 0.72F, 0.6F},
                       {side * 0.3F, 0.56F},
                       {0, 0.46F}},
                      kHair);
        }
    }
    pen.oval({0, 0.17F}, {0.17F, 0.19F}, blend(rgb(looks.skin), rgb(0xB5483C), 0.35F));
}

void paint_hat(const Sketch& pen, const Looks& looks) {
    const Colour coat = rgb(looks.coat);
    switch (looks.hat) {
        case Hat::None:
            for (const float side : {-1.0F, 1.0F})
                pen.oval({side * 0.86F, -0.42F}, {0.17F, 0.28F}, kGreyHair);
            break;
        case Hat::Cap:
            pen.mirrored({{-0.9F, -0.7F}, {-1.4F, -1.35F}, {0, -1.85F}}, coat);
            pen.oval({0, -0.68F}, {0.95F, 0.17F}, kInkColour);
            pen.block({-0.93F, -0.98F}, {0.93F, -0.7F}, kRegimeColour);
            pen.disc({0, -1.3F}, 0.22F, kGold);
            break;
        case Hat::TopHat:
            pen.shape({{-0.7F, -0.7F}, {-0.82F, -1.95F}, {0.82F, -1.95F}, {0.7F, -0.7F}},
                      kInkColour);
            pen.block({-0.72F, -1.1F}, {0.72F, -0.8F}, coat);
            pen.block({-1.25F, -0.84F}, {1.25F, -0.64F}, kInkColour, 0.1F);
            break;
        case Hat::Crown:
            pen.mirrored({{-0.8F, -0.65F}, {-1, -1.6F}, {-0.45F, -1.15F}, {0, -1.8F}}, kGold);
            pen.disc({0, -0.95F}, 0.14F, kRegimeColour);
            break;
        case Hat::Quiff:
            pen.shape({{-0.95F, -0.15F},
                       {-1, -0.85F},
                       {-0.5F, -1.2F},
                       {0.95F, -0.95F},
                       {0.95F, -0.15F},
                       {0.72F, -0.68F},
                       {-0.72F, -0.68F}},
                      kHair);
            pen.oval({0.2F, -1.15F}, {0.9F, 0.42F}, kHair);
            pen.line({{-0.35F, -1.05F}, {0.1F, -1.33F}, {0.7F, -1.27F}}, blend(kHair, kLinen, 0.3F),
                     0.06F);
            break;
    }
}

}  // namespace

void paint_overlord(const Looks& looks, const Box& box, float worry) {
    const Clip clip(box);
    const float unit = std::max(0.1F, std::min(box.GetHeight() / 4.15F, box.GetWidth() / 3));
    const Sketch pen({box.GetCenter().x, box.Max.y - 2.05F * unit}, unit);
    const Colour skin = rgb(looks.skin);
    paint_coat(pen, looks);
    for (const float side : {-1.0F, 1.0F})
        pen.disc({side * 0.93F, 0.05F}, 0.2F, blend(skin, kInkColour, 0.12F));
    pen.oval({0, 0.03F}, {0.92F, 1.05F}, skin);
    paint_mouth(pen, looks, worry);
    paint_eyes(pen, looks, worry);
    paint_hat(pen, looks);
    if (worry < 0.6F) return;
    const Colour sweat = rgb(0x9FD8F7);
    pen.shape({{1.2F, -0.5F}, {1.31F, -0.22F}, {1.09F, -0.22F}}, sweat);
    pen.disc({1.2F, -0.19F}, 0.115F, sweat);
}

void paint_emblem(Emblem emblem, ImVec2 centre, float size, Colour colour) {
    const Sketch pen(centre, size / 2);
    switch (emblem) {
        case Emblem::Megaphone:
            pen.shape({{-0.9F, -0.25F}, {0.5F, -0.8F}, {0.5F, 0.6F}, {-0.9F, 0.15F}}, colour);
            pen.line({{-0.45F, 0.2F}, {-0.3F, 0.85F}}, colour, 0.26F);
            pen.line({{0.75F, -0.45F}, {0.92F, -0.1F}, {0.75F, 0.25F}}, colour, 0.14F);
            break;
        case Emblem::Mask:
            pen.disc({0, 0}, 0.9F, colour);
            pen.shape({{-0.55F, 0.1F}, {0.55F, 0.1F}, {0.3F, 0.6F}, {-0.3F, 0.6F}}, kInkColour);
            for (const float side : {-0.35F, 0.35F})
                pen.line({{side - 0.2F, -0.2F}, {side, -0.42F}, {side + 0.2F, -0.2F}}, kInkColour,
                         0.13F);
            break;
        case Emblem::Ship:
            pen.shape({{-1, 0.15F}, {1, 0.15F}, {0.6F, 0.75F}, {-0.75F, 0.75F}}, colour);
            pen.block({-0.6F, -0.3F}, {0.45F, 0.03F}, colour);
            for (const float funnel : {-0.42F, 0.02F})
                pen.block({funnel, -0.8F}, {funnel + 0.26F, -0.3F}, colour);
            break;
        case Emblem::Lens:
            pen.ring({-0.2F, -0.2F}, 0.58F, colour, 0.2F);
            pen.line({{0.2F, 0.2F}, {0.85F, 0.85F}}, colour, 0.3F);
            break;
        case Emblem::Flag:
            pen.line({{-0.7F, -0.9F}, {-0.7F, 0.95F}}, colour, 0.16F);
            pen.shape(
                {{-0.6F, -0.85F}, {0.9F, -0.7F}, {0.5F, -0.25F}, {0.9F, 0.25F}, {-0.6F, 0.1F}},
                colour);
            break;
        case Emblem::Leaflet:
            pen.block({-0.65F, -0.88F}, {0.65F, 0.88F}, colour, 0.1F);
            for (const float row : {-0.45F, 0.0F, 0.45F})
                pen.line({{-0.4F, row}, {0.4F, row}}, kInkColour, 0.14F);
            break;
        case Emblem::Cake:
            pen.shape({{-0.7F, 0.15F}, {0.7F, 0.15F}, {0.5F, 0.9F}, {-0.5F, 0.9F}}, colour);
            pen.block({-0.85F, -0.55F}, {0.85F, 0.05F}, kLinen, 0.3F);
            pen.disc({0, -0.7F}, 0.22F, kRegimeColour);
            break;
        case Emblem::Radio:
            pen.block({-0.9F, -0.3F}, {0.9F, 0.8F}, colour, 0.18F);
            pen.line({{-0.5F, -0.3F}, {0.55F, -0.95F}}, colour, 0.13F);
            pen.disc({-0.38F, 0.25F}, 0.32F, kInkColour);
            for (const float row : {0.05F, 0.42F})
                pen.line({{0.2F, row}, {0.68F, row}}, kInkColour, 0.13F);
            break;
        case Emblem::Key:
            pen.ring({-0.52F, 0}, 0.36F, colour, 0.22F);
            pen.line({{-0.15F, 0}, {0.85F, 0}, {0.85F, 0.5F}}, colour, 0.22F);
            pen.line({{0.42F, 0}, {0.42F, 0.42F}}, colour, 0.22F);
            break;
        case Emblem::Quill:
            pen.shape({{-0.45F, 0.45F}, {-0.25F, -0.35F}, {0.9F, -0.9F}, {0.4F, 0.25F}}, colour);
            pen.line({{-0.85F, 0.9F}, {-0.3F, 0.3F}}, colour, 0.14F);
            pen.line({{-0.3F, 0.3F}, {0.45F, -0.45F}}, kInkColour, 0.08F);
            break;
    }
}

}  // namespace borough::ui::liberatia_board
