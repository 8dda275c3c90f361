#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "app/boards/borough/play/parts.h"
#include "app/ui/art.h"

namespace borough::ui::borough_board {
namespace {

using Land = Scenery::Land;

constexpr std::array<std::string_view, 5> kKeys{"leaf", "sand", "cloud", "stone", "mist"};
constexpr std::array kColours{rgb(0x6FCF7A), rgb(0xE9C46A), rgb(0xC9B8FF), rgb(0xD98C7A),
                              rgb(0x6FD6D0)};
constexpr Colour kNight = rgb(0x11131F);
constexpr Colour kLamp = rgb(0xFFE39A);

Colour shade(const Scenery& scenery, float light) {
    return blend(kNight, scenery.colour, light);
}

/// `height(x)` at even steps of x from `from` to `to`.
template <class Height>
std::vector<ImVec2> curve(float from, float to, Height height) {
    constexpr int kSteps = 28;
    std::vector<ImVec2> points;
    for (int step = 0; step <= kSteps; ++step) {
        const float x = std::lerp(from, to, static_cast<float>(step) / kSteps);
        points.emplace_back(x, height(x));
    }
    return points;
}

void paint_sign(const Scenery& scenery, const Sketch& sketch, Colour ink, Colour face) {
    if (scenery.star_points > 0) {
        paint_star(sketch.inner({}, 0.68F), ink, scenery.star_points);
        return;
    }
    switch (scenery.land) {
        case Land::Leaf: {
            std::vector<ImVec2> blade;
            for (const float side : {1.0F, -1.0F}) {
                for (const ImVec2 point : curve(-0.56F * side, 0.52F * side, [&](float x) {
                         return side * 0.36F * std::cos(x / 0.56F * IM_PI / 2);
                     })) {
                    blade.push_back(ImRotate(point, 0.707F, -0.707F) * 1.1F +
                                    ImVec2{0.05F, -0.05F});
                }
            }
            sketch.shape(blade, ink);
            sketch.line({{-0.52F, 0.52F}, {-0.3F, 0.3F}}, ink, 0.09F);
            sketch.line({{-0.3F, 0.3F}, {0.28F, -0.28F}}, face, 0.06F);
            sketch.line({{-0.1F, -0.18F}, {-0.08F, 0.08F}, {0.18F, 0.1F}}, face, 0.05F);
            break;
        }
        case Land::Sand:
            sketch.mirrored({{0.33F, -0.44F}, {0.05F, 0}, {0.33F, 0.44F}}, ink);
            sketch.shape({{-0.2F, -0.38F}, {0.2F, -0.38F}, {0.11F, -0.23F}, {-0.11F, -0.23F}},
                         face);
            for (const float y : {-0.6F, 0.49F})
                sketch.block({-0.43F, y}, {0.43F, y + 0.11F}, ink, 0.05F);
            break;
        case Land::Cloud:
            sketch.block({-0.62F, -0.1F}, {0.62F, 0.34F}, ink, 0.22F);
            sketch.disc({-0.14F, -0.14F}, 0.31F, ink);
            sketch.disc({0.24F, -0.06F}, 0.23F, ink);
            break;
        case Land::Stone:
            sketch.shape({{-0.6F, 0.42F},
                          {-0.48F, -0.1F},
                          {-0.08F, -0.55F},
                          {0.36F, -0.34F},
                          {0.6F, 0.14F},
                          {0.5F, 0.42F}},
                         ink);
            sketch.line({{-0.08F, -0.55F}, {0.02F, -0.04F}, {-0.24F, 0.42F}}, face, 0.05F);
            sketch.line({{0.02F, -0.04F}, {0.6F, 0.14F}}, face, 0.05F);
            break;
        case Land::Mist:
            for (const float y : {-0.32F, 0.0F, 0.32F}) {
                const float reach = y == 0 ? 0.62F : 0.48F;
                sketch.line(
                    curve(-reach, reach, [&](float x) { return y + 0.08F * std::sin(9 * x); }), ink,
                    0.12F);
            }
    }
}

// The landscape's units: x is 0 at the middle, and y runs from -1 at the top to 0 at the foot.

void paint_ridge(const Sketch& sketch, float reach, ImVec2 level_and_swell, float wave,
                 Colour colour) {
    std::vector<ImVec2> points = curve(-reach, reach, [&](float x) {
        return level_and_swell.x + level_and_swell.y * std::sin(wave * x + wave * wave);
    });
    points.insert(points.end(), {{reach, 0}, {-reach, 0}});
    sketch.shape(points, colour);
}

void paint_house(const Scenery& scenery, const Sketch& house) {
    const Colour wall = shade(scenery, 0.16F);
    const Colour roof = shade(scenery, 0.1F);
    house.block({-0.5F, -0.8F}, {0.5F, 0.5F}, wall);
    if (scenery.land == Land::Sand) {
        house.disc({0, -0.8F}, 0.45F, wall);
    } else if (scenery.land == Land::Stone) {
        house.block({-0.6F, -1.15F}, {0.6F, -0.8F}, wall);
        for (const float x : {-0.6F, -0.13F, 0.34F})
            house.block({x, -1.4F}, {x + 0.26F, -1.1F}, wall);
    } else {
        house.mirrored({{0, -1.4F}, {0.5F, -0.92F}, {0.95F, -0.85F}, {0.6F, -0.66F}}, roof);
    }
    house.block({-0.15F, -0.5F}, {0.15F, -0.14F}, kLamp, 0.05F);
}

void paint_distance(const Scenery& scenery, const Sketch& sketch, float reach) {
    const Colour far = shade(scenery, 0.36F);
    const bool peaks = scenery.land == Land::Cloud || scenery.land == Land::Stone;
    for (int index = 0; index < 7; ++index) {
        const float x =
            reach * (static_cast<float>(index) / 3 - 1) + 0.1F * (speckle(index, 4) - 0.5F);
        const float top =
            -0.45F - 0.3F * speckle(index, static_cast<int>(scenery.land)) * std::abs(x) / reach;
        if (peaks) {
            const float flat = scenery.land == Land::Stone ? 0.07F : 0.004F;
            sketch.shape({{x - 0.3F, 0}, {x - flat, top}, {x + flat, top}, {x + 0.3F, 0}}, far);
        } else if (scenery.land == Land::Leaf) {
            sketch.block({x - 0.015F, top}, {x + 0.015F, 0}, far);
            for (const ImVec2 tuft : {ImVec2{0, 0.03F}, {-0.08F, 0.13F}, {0.08F, 0.13F}})
                sketch.disc(ImVec2{x, top} + tuft, 0.1F, far);
        }
    }
    if (scenery.land == Land::Sand) {
        sketch.disc({0.72F * reach, -0.46F}, 0.09F, faded(kLamp, 0.75F));
        paint_ridge(sketch, reach, {-0.43F, 0.06F}, 4.4F, far);
    }
    if (scenery.land == Land::Mist) paint_ridge(sketch, reach, {-0.46F, 0.08F}, 6.2F, far);
    if (scenery.land != Land::Cloud && scenery.land != Land::Mist) return;
    for (int index = 0; index < 5; ++index) {
        const ImVec2 start{reach * (static_cast<float>(index) * 0.45F - 1.15F),
                           -0.68F + 0.3F * speckle(index, 9)};
        sketch.block(start, start + ImVec2{0.36F, 0.06F}, faded(kText, 0.3F), 0.03F);
        if (scenery.land == Land::Cloud)
            sketch.block(start + ImVec2{0.08F, -0.05F}, start + ImVec2{0.25F, 0},
                         faded(kText, 0.3F), 0.025F);
    }
}

}  // namespace

Scenery::Scenery(std::string_view key, int borough) {
    const auto known = std::ranges::find(kKeys, key) - kKeys.begin();
    if (known < std::ssize(kKeys)) {
        land = static_cast<Land>(known);
        colour = kColours[known];
        return;
    }
    constexpr float kGoldenTurn = 0.382F;
    land = static_cast<Land>(borough % 5);
    colour = ImColor::HSV(std::fmod(kGoldenTurn * static_cast<float>(borough), 1.0F), 0.42F, 0.88F);
    star_points = 3 + borough % 7;
}

void paint_emblem(const Scenery& scenery, ImVec2 centre, float radius) {
    const Sketch sketch(centre, radius);
    const Colour face = shade(scenery, 0.16F);
    sketch.disc({}, 1.22F, faded(scenery.colour, 0.14F));
    sketch.disc({}, 1, face);
    sketch.ring({}, 0.97F, scenery.colour, 0.07F);
    paint_sign(scenery, sketch, scenery.colour, face);
}

void paint_landscape(const Scenery& scenery, const Box& box) {
    const Clip clip(box);
    fill_gradient(box, shade(scenery, 0.16F), blend(scenery.colour, kLamp, 0.4F));
    const Sketch sketch({box.GetCenter().x, box.Max.y}, box.GetHeight());
    const float reach = box.GetWidth() / box.GetHeight() / 2 + 0.01F;
    for (int star = 0; star < 12; ++star) {
        const int index = star + 12 * static_cast<int>(scenery.land);
        sketch.disc({reach * (2 * speckle(index, 0) - 1), -0.98F + 0.3F * speckle(index, 1)},
                    0.006F, faded(kText, 0.6F));
    }
    paint_distance(scenery, sketch, reach);
    paint_ridge(sketch, reach, {-0.27F, scenery.land == Land::Mist ? 0.008F : 0.03F},
                scenery.land == Land::Mist ? 24 : 3.1F + static_cast<float>(scenery.land),
                shade(scenery, 0.27F));
    for (const ImVec2 place :
         {ImVec2{-0.72F, 0.1F}, {0.74F, 0.11F}, {-0.38F, 0.125F}, {0.42F, 0.09F}})
        paint_house(scenery,
                    Sketch(sketch.at({place.x * reach, -0.2F}), box.GetHeight() * place.y));
    paint_ridge(sketch, reach, {-0.19F, 0.015F}, 5, shade(scenery, 0.14F));
}

void paint_poster(const Box& box) {
    Box row = box;
    for (int borough = 0; borough < std::ssize(kKeys); ++borough) {
        const Scenery scenery(kKeys[borough], borough);
        const Box part = cut_left(row, std::ceil(box.GetWidth() / kKeys.size()));
        paint_landscape(scenery, part);
        paint_emblem(scenery, {part.GetCenter().x, part.Min.y + part.GetHeight() * 0.36F},
                     std::min(part.GetHeight() * 0.2F, part.GetWidth() * 0.24F));
    }
}

}  // namespace borough::ui::borough_board
