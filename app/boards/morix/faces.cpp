#include "app/boards/morix/parts.h"

#include <cmath>

#include "app/boards/morix/figures.h"

namespace borough::ui::morix_board {
namespace {

using namespace morix;

/// A mouth or a brow: `bend` above 0 sags in the middle.
void curve(const Sketch& pen, ImVec2 left, ImVec2 right, float bend, Colour colour, float weight) {
    std::array<ImVec2, 9> points;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const float share = static_cast<float>(at) / 8;
        points[at] = ImLerp(left, right, share) + ImVec2{0, 4 * bend * share * (1 - share)};
    }
    pen.line(points, colour, weight);
}

void paint_bust(const Sketch& pen, Colour coat) {
    pen.mirrored({{-0.82F, 1}, {-0.7F, 0.62F}, {-0.2F, 0.42F}}, coat);
}

void paint_robot(const Sketch& pen, Colour colour) {
    pen.line({{0, -0.55F}, {0, -0.82F}}, kDim, 0.05F);
    pen.disc({0, -0.84F}, 0.08F, colour);
    pen.block({-0.14F, 0.2F}, {0.14F, 0.5F}, kMuted);
    pen.block({-0.58F, -0.25F}, {0.58F, 0.05F}, colour, 0.06F);
    pen.block({-0.48F, -0.58F}, {0.48F, 0.34F}, rgb(0xB4BDC9), 0.14F);
    pen.block({-0.38F, -0.36F}, {0.38F, -0.06F}, kNight, 0.12F);
    pen.disc({-0.18F, -0.21F}, 0.09F, blend(colour, kPale, 0.4F));
    pen.disc({0.18F, -0.21F}, 0.06F, blend(colour, kPale, 0.4F));
    for (const float x : {-0.2F, -0.07F, 0.07F, 0.2F})
        pen.line({{x, 0.08F}, {x, 0.22F}}, kNight, 0.05F);
    pen.disc({0, 0.76F}, 0.1F, kGold);
}

void paint_alien(const Sketch& pen, Colour colour) {
    const Colour skin = blend(colour, kPale, 0.3F);
    pen.block({-0.12F, 0.2F}, {0.12F, 0.55F}, skin);
    for (const float side : {-1.0F, 1.0F}) {
        pen.line({{side * 0.2F, -0.5F}, {side * 0.34F, -0.76F}, {side * 0.52F, -0.8F}}, skin,
                 0.05F);
        pen.disc({side * 0.54F, -0.8F}, 0.08F, kGold);
    }
    pen.oval({0, -0.2F}, {0.56F, 0.42F}, skin);
    pen.oval({0, 0.06F}, {0.34F, 0.32F}, skin);
    for (const ImVec2 eye : {ImVec2{-0.27F, -0.14F}, ImVec2{0.27F, -0.14F}, ImVec2{0, -0.36F}}) {
        pen.oval(eye, {0.12F, 0.14F}, kNight);
        pen.disc(eye + ImVec2{0.04F, -0.05F}, 0.04F, kPale);
    }
    curve(pen, {-0.1F, 0.18F}, {0.1F, 0.18F}, 0.04F, kNight, 0.035F);
}

void paint_costume(const Sketch& pen, Costume look, Colour colour) {
    const Colour dark = blend(colour, kNight, 0.45F);
    switch (look) {
        case Costume::Pirate:
            pen.line({{-0.4F, -0.32F}, {0.4F, 0.02F}}, kNight, 0.04F);
            pen.disc({0.16F, -0.1F}, 0.12F, kNight);
            pen.mirrored({{0, -0.88F}, {0.4F, -0.6F}, {0.78F, -0.32F}, {0, -0.4F}}, dark);
            pen.disc({0, -0.62F}, 0.08F, kPale);
            pen.block({-0.04F, -0.58F}, {0.04F, -0.5F}, kPale);
            pen.ring({-0.43F, 0.12F}, 0.07F, kGold, 0.03F);
            pen.line({{-0.55F, 0.58F}, {0.3F, 0.98F}}, kNight, 0.1F);
            break;
        case Costume::Noble:
            for (int frill = -3; frill <= 3; ++frill) {
                const auto along = static_cast<float>(frill);
                pen.disc({along * 0.14F, 0.52F - along * along * 0.012F}, 0.11F, kPale);
            }
            for (const float y : {-0.36F, -0.16F, 0.04F}) {
                for (const float x : {-0.44F, 0.44F}) pen.disc({x, y}, 0.13F, rgb(0xD9D4E4));
            }
            pen.mirrored({{-0.34F, -0.42F}, {-0.4F, -0.84F}, {-0.18F, -0.64F}, {0, -0.9F}}, kGold);
            pen.disc({0, -0.55F}, 0.06F, colour);
            break;
        case Costume::Officer:
            pen.mirrored({{-0.4F, -0.38F}, {-0.56F, -0.68F}, {0, -0.8F}}, colour);
            pen.oval({0, -0.37F}, {0.46F, 0.08F}, kNight);
            pen.disc({0, -0.59F}, 0.08F, kGold);
            for (const float side : {-1.0F, 1.0F})
                pen.block({side * 0.42F, 0.52F}, {side * 0.76F, 0.64F}, kGold, 0.05F);
            for (const float y : {0.72F, 0.88F}) pen.disc({0, y}, 0.04F, kGold);
            break;
        case Costume::Settler:
            pen.oval({0, -0.44F}, {0.38F, 0.17F}, dark);
            pen.disc({0, -0.12F}, 0.64F, faded(rgb(0xBFE6FF), 0.16F));
            pen.ring({0, -0.12F}, 0.64F, faded(kPale, 0.7F), 0.04F);
            pen.block({-0.42F, 0.4F}, {0.42F, 0.56F}, rgb(0xB4BDC9), 0.07F);
            break;
        case Costume::Scholar:
            for (int tuft = -2; tuft <= 2; ++tuft) {
                const auto along = static_cast<float>(tuft);
                pen.disc({along * 0.19F, -0.58F + along * along * 0.05F}, 0.17F, rgb(0xD9D4E4));
            }
            for (const float x : {-0.17F, 0.17F}) pen.ring({x, -0.1F}, 0.14F, kNight, 0.035F);
            pen.shape({{-0.2F, 0.46F}, {0.2F, 0.66F}, {0.2F, 0.46F}, {0, 0.55F}}, kGold);
            pen.shape({{-0.2F, 0.46F}, {0, 0.56F}, {-0.2F, 0.66F}}, kGold);
            break;
        default:
            pen.block({-0.32F, -0.84F}, {0.32F, -0.4F}, dark, 0.1F);
            pen.block({-0.32F, -0.55F}, {0.32F, -0.44F}, kGold);
            pen.oval({0, -0.4F}, {0.62F, 0.08F}, dark);
            pen.line({{0.26F, -0.5F}, {0.5F, -0.76F}, {0.66F, -0.8F}}, kPale, 0.07F);
            curve(pen, {-0.3F, 0.5F}, {0.3F, 0.5F}, 0.24F, kGold, 0.04F);
            pen.disc({0, 0.8F}, 0.09F, kGold);
    }
}

}  // namespace

void paint_adviser(Mood mood, const Box& box, float speech) {
    struct Expression {
        std::uint32_t backdrop;
        float brow_lift;
        float brow_slant;
        float eye;
        float smile;
    };
    constexpr std::array<Expression, 6> kExpressions{{{0x3A4A66, 0, 0, 0.07F, 0.01F},
                                                      {0x35624F, 0.03F, 0.02F, 0.07F, 0.1F},
                                                      {0x8A7230, 0.08F, 0.03F, 0, 0.16F},
                                                      {0x66503A, 0.02F, 0.1F, 0.08F, -0.08F},
                                                      {0x8A3540, 0.12F, 0.08F, 0.13F, 0},
                                                      {0x553A73, -0.02F, -0.08F, 0.04F, 0.07F}}};
    const Expression face = kExpressions[static_cast<std::size_t>(mood)];
    fill(box, rgb(face.backdrop));
    paint_bust(square_sketch(box), rgb(0x232838));
    square_sketch(box).shape({{-0.22F, 0.5F}, {0.22F, 0.5F}, {0, 1}}, kPale);
    // He nods as he begins to speak.
    const float nod = 0.05F * std::sin(speech * 4 * IM_PI) * (1 - speech);
    const Sketch pen(box.GetCenter() + ImVec2{0, nod * box.GetHeight()}, box.GetHeight() * 0.56F);
    const Colour hair = rgb(0xE4E2EA);
    for (const float side : {-1.0F, 1.0F}) pen.disc({side * 0.5F, -0.2F}, 0.19F, hair);
    pen.oval({0, -0.08F}, {0.5F, 0.66F}, rgb(0xEBC19C));
    for (const float side : {-1.0F, 1.0F}) {
        const ImVec2 eye{side * 0.2F, -0.14F};
        if (face.eye == 0) {
            curve(pen, eye - ImVec2{0.1F, 0}, eye + ImVec2{0.1F, 0}, -0.07F, kNight, 0.045F);
        } else {
            pen.oval(eye, {0.11F, face.eye + 0.02F}, kPale);
            pen.disc(eye + ImVec2{mood == Mood::Sly ? 0.05F : 0, 0}, 0.05F, kNight);
        }
        const float brow = -0.32F - face.brow_lift;
        pen.line(
            {{side * 0.08F, brow - face.brow_slant}, {side * 0.35F, brow + face.brow_slant / 2}},
            rgb(0x77727F), 0.07F);
    }
    pen.ring({0.2F, mood == Mood::Alarmed ? 0.12F : -0.14F}, 0.16F, rgb(0xB98A2A), 0.03F);
    if (mood == Mood::Alarmed) {
        pen.oval({0, 0.36F}, {0.11F, 0.14F}, kNight);
    } else if (mood == Mood::Delighted) {
        pen.mirrored({{0.22F, 0.24F}, {0.13F, 0.42F}, {0, 0.46F}}, rgb(0x7A2E35));
    } else {
        curve(pen, {-0.19F, 0.34F}, {0.19F, mood == Mood::Sly ? 0.25F : 0.34F}, face.smile, kNight,
              0.045F);
    }
    for (const float side : {-1.0F, 1.0F})
        pen.line({{0, 0.13F}, {side * 0.16F, 0.19F}, {side * 0.33F, 0.2F - face.smile}}, hair,
                 0.09F);
    pen.oval({0, 0.04F}, {0.08F, 0.1F}, rgb(0xD9A27F));
    if (mood == Mood::Worried) pen.oval({-0.38F, -0.46F}, {0.05F, 0.08F}, rgb(0x8FD8FF));
}

void paint_visitor(Costume look, Colour colour, const Box& box) {
    fill_gradient(box, blend(colour, kNight, 0.75F), blend(colour, kPale, 0.25F), px(kRounding));
    const Sketch pen = square_sketch(box);
    paint_bust(pen, blend(colour, kNight, 0.3F));
    if (look == Costume::Robot) {
        paint_robot(pen, colour);
        return;
    }
    if (look == Costume::Alien) {
        paint_alien(pen, colour);
        return;
    }
    // The colour picks the complexion too, so that a character keeps one face.
    const Colour skin =
        blend(rgb(0xF2CFAE), rgb(0x8A5A3C), speckle(static_cast<int>(colour & 0xFFFFFFU), 0));
    pen.block({-0.14F, 0.2F}, {0.14F, 0.54F}, blend(skin, kNight, 0.15F), 0.1F);
    pen.oval({0, -0.08F}, {0.41F, 0.48F}, skin);
    for (const float side : {-1.0F, 1.0F}) {
        pen.oval({side * 0.17F, -0.1F}, {0.08F, 0.06F}, kPale);
        pen.disc({side * 0.16F, -0.1F}, 0.04F, kNight);
        pen.line(
            {{side * 0.08F, look == Costume::Pirate ? -0.18F : -0.24F}, {side * 0.27F, -0.23F}},
            kNight, 0.035F);
    }
    pen.oval({0, 0.05F}, {0.06F, 0.05F}, blend(skin, kNight, 0.2F));
    const bool stern = look == Costume::Officer || look == Costume::Noble;
    curve(pen, {-0.14F, 0.21F}, {0.14F, look == Costume::Pirate ? 0.15F : 0.21F},
          stern ? -0.02F : 0.06F, kNight, 0.035F);
    paint_costume(pen, look, colour);
}

}  // namespace borough::ui::morix_board
