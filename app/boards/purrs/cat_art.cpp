#include "app/boards/purrs/cat_art.h"

#include <array>
#include <cmath>

namespace borough::ui::purrs_board {
namespace {

using purrs::Accessory;
using purrs::Build;
using purrs::Looks;
using purrs::Markings;

constexpr Colour kSoot = rgb(0x1E1A22);
constexpr Colour kPink = rgb(0xEE9AA4);
constexpr Colour kBrass = rgb(0xF0C24B);
constexpr Colour kWhite = rgb(0xFFFFFF);
constexpr std::array kSides{-1.0F, 1.0F};

struct Coat {
    explicit Coat(const Looks& looks)
        : fur(rgb(looks.fur)),
          marks(rgb(looks.marks)),
          trim(rgb(looks.trim)),
          edge(blend(fur, kSoot, 0.62F)),
          ears(looks.markings == Markings::Points ? marks : fur),
          paws(looks.markings == Markings::Tuxedo ? marks : ears),
          lines((looks.fur >> 8U & 0xFFU) < 0x60 ? rgb(0xC9C4CF) : kSoot) {}

    Colour fur;
    Colour marks;
    Colour trim;
    Colour edge;
    Colour ears;
    Colour paws;
    /// For closed eyes and whiskers, which must show on dark fur too.
    Colour lines;
};

void edged_oval(const Sketch& pen, ImVec2 centre, ImVec2 radii, Colour colour, Colour edge,
                float weight) {
    pen.oval(centre, radii + ImVec2{weight, weight}, edge);
    pen.oval(centre, radii, colour);
}

void paint_head(const Sketch& pen, const Looks& looks, const Coat& coat, bool droops) {
    for (const float side : kSides) {
        const ImVec2 tip = droops ? ImVec2{side * 1.42F, -0.8F} : ImVec2{side * 0.92F, -1.42F};
        const ImVec2 inner{side * 0.2F, -0.78F};
        const ImVec2 outer{side * 0.98F, -0.2F};
        const ImVec2 middle = (tip + inner + outer) / 3;
        const auto ear = [&](float scale, Colour colour) {
            pen.shape({ImLerp(middle, tip, scale), ImLerp(middle, inner, scale),
                       ImLerp(middle, outer, scale)},
                      colour);
        };
        ear(1.18F, coat.edge);
        ear(1, looks.markings == Markings::Patches && side < 0 ? coat.marks : coat.ears);
        ear(0.55F, kPink);
    }
    for (const float grown : {0.05F, 0.0F}) {
        const Colour colour = grown > 0 ? coat.edge : coat.fur;
        pen.oval({0, 0}, {1.06F + grown, 0.9F + grown}, colour);
        if (looks.build == Build::Round)
            pen.oval({0, 0.26F}, {1.17F + grown, 0.64F + grown}, colour);
        if (looks.build != Build::Fluffy) continue;
        for (const float side : kSides) {
            for (const ImVec2 tuft : {ImVec2{0.98F, 0.08F}, {0.92F, 0.42F}, {0.62F, 0.68F}})
                pen.disc({side * tuft.x, tuft.y}, 0.27F + grown, colour);
        }
    }
}

void paint_face_markings(const Sketch& pen, Markings markings, Colour marks) {
    switch (markings) {
        case Markings::Plain: break;
        case Markings::Tabby:
            for (const float x : {-0.28F, 0.0F, 0.28F})
                pen.shape({{x - 0.09F, -0.85F}, {x + 0.09F, -0.85F}, {x * 0.8F, -0.42F}}, marks);
            for (const float side : kSides)
                pen.shape({{side * 1.04F, -0.14F}, {side * 1.05F, 0.08F}, {side * 0.74F, 0}},
                          marks);
            break;
        case Markings::Patches: pen.oval({-0.47F, -0.26F}, {0.48F, 0.47F}, marks); break;
        case Markings::Tuxedo:
            pen.oval({0.06F, 0.48F}, {0.54F, 0.4F}, marks);
            pen.shape({{0.06F, -0.42F}, {0.3F, 0.3F}, {-0.18F, 0.3F}}, marks);
            break;
        case Markings::Points:
            pen.oval({0.06F, 0.16F}, {0.8F, 0.64F}, faded(marks, 0.35F));
            pen.oval({0.06F, 0.22F}, {0.6F, 0.5F}, faded(marks, 0.65F));
            break;
        case Markings::Spots:
            for (const ImVec2 spot :
                 {ImVec2{-0.35F, -0.6F}, {0.05F, -0.7F}, {0.4F, -0.56F}, {-0.82F, -0.2F}})
                pen.disc(spot, 0.1F, marks);
            break;
    }
}

void paint_features(const Sketch& pen, const Looks& looks, const Coat& coat, Mood mood) {
    const float wide = looks.build == Build::Kitten ? 1.2F : 1;
    for (const float side : kSides) {
        const ImVec2 eye{0.06F + side * 0.42F, -0.08F};
        const auto stroke = [&](ImVec2 from, ImVec2 by, ImVec2 to) {
            pen.line({eye + from, eye + by, eye + to}, coat.lines, 0.08F);
        };
        if (mood == Mood::Ready) {
            const ImVec2 radii{0.21F * wide, looks.build == Build::Round ? 0.17F : 0.23F * wide};
            edged_oval(pen, eye, radii, rgb(looks.eyes), kSoot, 0.035F);
            pen.oval(eye + ImVec2{0.05F, 0}, {0.085F * wide * wide, radii.y * 0.86F}, kSoot);
            pen.disc(eye + ImVec2{-0.02F, -0.08F}, 0.055F, kWhite);
        }
        if (mood == Mood::Pleased) stroke({-0.2F, 0.08F}, {0, -0.1F}, {0.2F, 0.08F});
        if (mood == Mood::Hurt)
            stroke({side * 0.17F, -0.16F}, {side * -0.15F, 0}, {side * 0.17F, 0.16F});
        if (mood == Mood::Beaten) stroke({-0.2F, 0}, {0, 0.11F}, {0.2F, 0});
        for (const float tilt : {-0.08F, 0.12F, 0.32F}) {
            pen.line(
                {{0.06F + side * 0.55F, 0.36F + tilt / 4}, {0.06F + side * 1.35F, 0.26F + tilt}},
                faded(coat.lines, 0.5F), 0.025F);
        }
        if (mood == Mood::Hurt) continue;
        const float corner = mood == Mood::Beaten ? 0.6F : 0.46F;
        pen.line({{0.06F, 0.36F},
                  {0.06F + side * 0.04F, 0.48F},
                  {0.06F + side * 0.15F, 0.54F},
                  {0.06F + side * 0.27F, corner}},
                 kSoot, 0.05F);
    }
    if (mood == Mood::Hurt) edged_oval(pen, {0.06F, 0.58F}, {0.12F, 0.13F}, kPink, kSoot, 0.04F);
    pen.shape({{-0.07F, 0.22F}, {0.19F, 0.22F}, {0.06F, 0.38F}}, kPink);
}

void paint_accessory(const Sketch& pen, Accessory accessory, Colour trim) {
    const Colour shade = blend(trim, kSoot, 0.3F);
    const auto collar = [&](float weight) {
        pen.line({{-0.72F, 0.74F}, {-0.36F, 0.93F}, {0, 0.99F}, {0.36F, 0.93F}, {0.72F, 0.74F}},
                 trim, weight);
    };
    switch (accessory) {
        case Accessory::None: break;
        case Accessory::Bell:
            collar(0.17F);
            edged_oval(pen, {0.05F, 1.16F}, {0.19F, 0.19F}, kBrass, blend(kBrass, kSoot, 0.5F),
                       0.03F);
            pen.line({{0.05F, 1.18F}, {0.05F, 1.35F}}, kSoot, 0.04F);
            break;
        case Accessory::Bow:
            for (const float side : kSides)
                pen.shape({{0, 1}, {side * 0.56F, 0.72F}, {side * 0.56F, 1.3F}}, trim);
            pen.disc({0, 1}, 0.15F, shade);
            break;
        case Accessory::Scarf:
            pen.shape({{-0.55F, 0.85F}, {-1.5F, 0.95F}, {-1.3F, 1.15F}, {-1.4F, 1.42F}}, shade);
            collar(0.3F);
            break;
        case Accessory::Hat:
            pen.shape({{-0.2F, -1.05F},
                       {-0.55F, -1.62F},
                       {-1.1F, -1.8F},
                       {-1.55F, -1.55F},
                       {-1.05F, -1.5F},
                       {-0.6F, -1.05F}},
                      rgb(0xF6E7C1));
            pen.block({-0.52F, -1.32F}, {0.56F, -0.7F}, trim, 0.25F);
            pen.block({-0.52F, -0.98F}, {0.56F, -0.8F}, kBrass);
            pen.oval({0.03F, -0.72F}, {1.05F, 0.16F}, shade);
            break;
        case Accessory::Eyepatch:
            pen.line({{-1.04F, 0.18F}, {-0.36F, -0.2F}, {0.66F, -0.7F}}, kSoot, 0.07F);
            pen.oval({-0.36F, -0.07F}, {0.3F, 0.28F}, kSoot);
            collar(0.2F);
            pen.shape({{-0.4F, 0.95F}, {0.45F, 0.95F}, {0.05F, 1.45F}}, trim);
            break;
        case Accessory::Monocle:
            pen.disc({0.48F, -0.08F}, 0.35F, faded(kWhite, 0.18F));
            pen.ring({0.48F, -0.08F}, 0.35F, trim, 0.07F);
            pen.line({{0.76F, 0.14F}, {0.92F, 0.7F}, {0.8F, 1.1F}, {0.5F, 1.25F}}, trim, 0.035F);
            break;
        case Accessory::Crown:
            pen.mirrored({{-0.42F, -0.76F}, {-0.55F, -1.42F}, {-0.23F, -1.12F}, {0, -1.56F}}, trim);
            pen.block({-0.44F, -0.86F}, {0.44F, -0.72F}, shade, 0.05F);
            pen.disc({0, -1.05F}, 0.09F, rgb(0xD8486E));
            break;
    }
}

void paint_tail(const Sketch& pen, const Looks& looks, const Coat& coat, bool droops) {
    constexpr int kBeads = 26;
    const float radius = looks.build == Build::Fluffy ? 0.062F : 0.034F;
    for (const float grown : {0.011F, 0.0F}) {
        for (int bead = 0; bead <= kBeads; ++bead) {
            const float along = static_cast<float>(bead) / kBeads;
            const ImVec2 place =
                droops ? ImVec2{-0.15F - 0.38F * along, -radius - 0.015F * std::sin(along * 6)}
                       : ImBezierCubicCalc({-0.15F, -0.07F}, {-0.55F, -0.06F}, {-0.24F, -0.42F},
                                           {-0.45F, -0.52F}, along);
            const bool marked = looks.markings == Markings::Tabby ? bead / 4 % 2 == 1 : bead > 21;
            const Colour colour =
                marked && looks.markings != Markings::Plain ? coat.marks : coat.ears;
            pen.disc(place, radius + grown, grown > 0 ? coat.edge : colour);
        }
    }
}

void paint_body(const Sketch& pen, const Looks& looks, const Coat& coat) {
    constexpr std::array kGirths{0.165F, 0.175F, 0.28F, 0.24F};
    const float girth = kGirths[static_cast<int>(looks.build)];
    for (const float grown : {0.011F, 0.0F}) {
        const Colour colour = grown > 0 ? coat.edge : coat.fur;
        pen.oval({0, -0.29F}, {girth + grown, 0.26F + grown}, colour);
        pen.oval({-0.015F, -0.145F}, {girth + 0.04F + grown, 0.135F + grown}, colour);
    }
    const Colour bib =
        looks.markings == Markings::Tuxedo ? coat.marks : blend(coat.fur, kWhite, 0.4F);
    pen.oval({girth * 0.22F, -0.26F}, {girth * 0.56F, 0.2F}, bib);
    for (const float y : {-0.33F, -0.24F, -0.15F}) {
        if (looks.markings == Markings::Tabby)
            pen.shape({{-girth, y - 0.025F}, {-girth, y + 0.025F}, {-girth * 0.45F, y}},
                      coat.marks);
        if (looks.markings == Markings::Spots)
            pen.disc({-girth * (y == -0.24F ? 0.8F : 0.55F), y}, 0.026F, coat.marks);
    }
    if (looks.markings == Markings::Patches)
        pen.oval({-girth * 0.68F, -0.16F}, {girth * 0.38F, 0.095F}, coat.marks);
    for (const float x : {-0.09F, 0.13F})
        edged_oval(pen, {x, -0.028F}, {0.078F, 0.04F}, coat.paws, coat.edge, 0.01F);
}

void paint_foil(const Sketch& pen, const Coat& coat, Pose pose) {
    const ImVec2 shoulder{0.12F, -0.36F};
    ImVec2 paw{0.3F + 0.1F * pose.thrust, -0.31F - 0.06F * pose.thrust};
    float angle = -0.62F * (1 - pose.thrust);
    if (pose.mood == Mood::Pleased) angle = -1.25F;
    if (pose.mood == Mood::Beaten) {
        paw = {0.27F, -0.2F};
        angle = 0.45F;
    }
    const ImVec2 aim{std::cos(angle), std::sin(angle)};
    const ImVec2 across{-aim.y, aim.x};
    const ImVec2 guard = paw + aim * 0.055F;
    pen.line({shoulder, paw}, coat.edge, 0.092F);
    pen.line({shoulder, paw}, coat.fur, 0.07F);
    pen.disc(shoulder, 0.046F, coat.fur);
    pen.line({guard, paw + aim * 0.45F}, rgb(0x4A5060), 0.022F);
    pen.line({guard, paw + aim * 0.45F}, rgb(0xEDF1F7), 0.012F);
    pen.disc(paw + aim * 0.45F, 0.016F, coat.trim);
    pen.line({guard - across * 0.065F, guard + aim * 0.018F, guard + across * 0.065F}, kBrass,
             0.024F);
    edged_oval(pen, paw, {0.044F, 0.044F}, coat.paws, coat.edge, 0.01F);
}

}  // namespace

void paint_face(const Looks& looks, ImVec2 centre, float radius, Pose pose) {
    const Sketch pen(centre, {radius * pose.facing, radius});
    const Coat coat(looks);
    paint_head(pen, looks, coat, pose.mood == Mood::Hurt || pose.mood == Mood::Beaten);
    paint_face_markings(pen, looks.markings, coat.marks);
    paint_features(pen, looks, coat, pose.mood);
    paint_accessory(pen, looks.accessory, coat.trim);
}

void paint_cat(const Looks& looks, ImVec2 feet, float height, Pose pose) {
    const bool kitten = looks.build == Build::Kitten;
    const bool beaten = pose.mood == Mood::Beaten;
    const float unit = height * (kitten ? 0.8F : 1);
    const Sketch pen(feet, {unit * pose.facing, unit});
    const Coat coat(looks);
    pen.oval({0, 0}, {0.34F, 0.04F}, faded(kSoot, 0.3F));
    paint_tail(pen, looks, coat, beaten);
    paint_body(pen, looks, coat);
    paint_foil(pen, coat, pose);
    paint_face(looks, pen.at({0.02F + 0.05F * pose.thrust, beaten ? -0.6F : -0.66F}),
               unit * (kitten ? 0.235F : 0.2F), pose);
}

}  // namespace borough::ui::purrs_board
