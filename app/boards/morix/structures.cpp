#include "app/boards/morix/parts.h"

#include <cmath>

#include "app/boards/morix/figures.h"

namespace borough::ui::morix_board {
namespace {

using namespace morix;

constexpr Colour kHull = rgb(0xDDE1EA);
constexpr Colour kSteel = rgb(0x6E7689);
constexpr Colour kLamp = rgb(0xFFE9A3);

void half_dome(const Sketch& pen, ImVec2 base, ImVec2 radii, Colour colour) {
    std::array<ImVec2, 17> points;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const float angle = IM_PI * static_cast<float>(at) / 16;
        points[at] = base - ImVec2{std::cos(angle), std::sin(angle)} * radii;
    }
    pen.shape(points, colour);
}

void windows(const Sketch& pen, ImVec2 first, int across, int down) {
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column) {
            const ImVec2 at =
                first + ImVec2{0.3F * static_cast<float>(column), 0.34F * static_cast<float>(row)};
            pen.block(at, at + ImVec2{0.15F, 0.18F}, kLamp);
        }
    }
}

void shard(const Sketch& pen, ImVec2 base, float height, float lean, Colour colour) {
    const float half = height * 0.17F;
    const ImVec2 tip = base + ImVec2{lean, -height};
    const ImVec2 shoulder = ImLerp(base, tip, 0.72F);
    pen.shape({base - ImVec2{half * 0.6F, 0}, shoulder - ImVec2{half, 0}, tip, base}, colour);
    pen.shape({base, tip, shoulder + ImVec2{half, 0}, base + ImVec2{half * 0.6F, 0}},
              blend(colour, kNight, 0.3F));
}

void lattice(const Sketch& pen, float x, float height, float spread, Colour colour) {
    pen.line({{x - spread, 0}, {x, -height}, {x + spread, 0}}, colour, 0.07F);
    pen.line({{x - spread, 0},
              {x + spread * 0.72F, -height * 0.28F},
              {x - spread * 0.5F, -height * 0.5F},
              {x + spread * 0.3F, -height * 0.7F}},
             colour, 0.05F);
}

void paint_dwelling(const Sketch& pen, Shape shape, Colour colour, Colour dark) {
    switch (shape) {
        case Shape::Greenhouse:
            half_dome(pen, {0, -0.15F}, {0.95F, 1}, faded(blend(colour, kHull, 0.5F), 0.6F));
            for (const float x : {-0.5F, 0.0F, 0.5F}) {
                pen.disc({x, -0.4F}, 0.27F - std::abs(x) / 8, dark);
                pen.disc({x + 0.06F, -0.46F}, 0.07F, rgb(0xF0645A));
                pen.line({{x * 1.2F, -0.15F}, {x, -0.75F}, {0, -1.15F}}, faded(kHull, 0.7F),
                         0.035F);
            }
            pen.block({-1, -0.18F}, {1, 0}, kSteel);
            break;
        case Shape::House:
            pen.block({0.35F, -1.4F}, {0.55F, -0.9F}, kSteel);
            pen.block({-0.75F, -0.8F}, {0.75F, 0}, colour);
            pen.shape({{-0.95F, -0.75F}, {0, -1.4F}, {0.95F, -0.75F}}, dark);
            pen.block({0.25F, -0.52F}, {0.55F, 0}, kNight, 0.08F);
            windows(pen, {-0.55F, -0.55F}, 2, 1);
            break;
        case Shape::Tower:
            pen.block({0.1F, -1.3F}, {0.85F, 0}, dark, 0.08F);
            pen.block({-0.75F, -2.1F}, {0.25F, 0}, colour, 0.1F);
            half_dome(pen, {-0.25F, -2.08F}, {0.36F, 0.3F}, kHull);
            windows(pen, {-0.62F, -1.85F}, 3, 5);
            windows(pen, {0.48F, -1.1F}, 1, 3);
            break;
        case Shape::Palace:
            half_dome(pen, {0, -1.25F}, {0.5F, 0.65F}, kGold);
            pen.line({{0, -1.85F}, {0, -2.4F}}, kHull, 0.04F);
            pen.shape({{0, -2.4F}, {0.42F, -2.27F}, {0, -2.12F}}, kDanger);
            pen.block({-0.62F, -1.28F}, {0.62F, 0}, colour);
            for (const float x : {-0.8F, 0.8F}) {
                pen.block({x - 0.2F, -1.45F}, {x + 0.2F, 0}, blend(colour, kNight, 0.2F));
                pen.shape({{x - 0.28F, -1.45F}, {x, -2}, {x + 0.28F, -1.45F}}, kGold);
            }
            windows(pen, {-0.38F, -1.05F}, 3, 1);
            half_dome(pen, {0, 0}, {0.24F, 0.6F}, kNight);
            break;
        case Shape::Trees:
            for (const ImVec2 top :
                 {ImVec2{0, -1.2F}, ImVec2{-0.58F, -0.75F}, ImVec2{0.58F, -0.8F}}) {
                pen.line({{top.x, 0}, top}, rgb(0x4F3526), 0.12F);
                pen.disc(top, 0.44F, top.x == 0 ? blend(colour, kNight, 0.2F) : colour);
                pen.disc(top + ImVec2{-0.15F, -0.1F}, 0.07F, kLamp);
                pen.disc(top + ImVec2{0.18F, 0.12F}, 0.07F, kLamp);
            }
            break;
        case Shape::Gem:
            shard(pen, {0, -0.6F}, 1.2F, 0, colour);
            pen.shape({{-0.85F, 0}, {-0.65F, -0.7F}, {0.65F, -0.7F}, {0.85F, 0}}, dark);
            windows(pen, {-0.52F, -0.45F}, 4, 1);
            break;
        default:
            half_dome(pen, {0.55F, 0}, {0.48F, 0.55F}, dark);
            half_dome(pen, {-0.15F, 0}, {0.82F, 1}, colour);
            windows(pen, {-0.53F, -0.66F}, 3, 1);
            half_dome(pen, {-0.15F, 0}, {0.18F, 0.34F}, kNight);
    }
}

}  // namespace

void paint_structure(const Sketch& pen, Shape shape, Colour colour) {
    const Colour dark = blend(colour, kNight, 0.42F);
    pen.oval({0, 0}, {1.05F, 0.13F}, faded(kNight, 0.35F));
    switch (shape) {
        case Shape::Factory:
            pen.block({0.42F, -1.6F}, {0.7F, 0}, dark);
            pen.disc({0.62F, -1.8F}, 0.15F, faded(kHull, 0.5F));
            pen.disc({0.82F, -2.05F}, 0.21F, faded(kHull, 0.3F));
            pen.shape({{-0.9F, 0},
                       {-0.9F, -1.1F},
                       {-0.3F, -0.75F},
                       {-0.3F, -1.1F},
                       {0.3F, -0.75F},
                       {0.9F, -0.75F},
                       {0.9F, 0}},
                      colour);
            half_dome(pen, {0.45F, 0}, {0.26F, 0.48F}, rgb(0xFFD166));
            windows(pen, {-0.7F, -0.52F}, 3, 1);
            break;
        case Shape::Panels:
            for (const float x : {-0.5F, 0.45F}) {
                pen.line({{x, 0}, {x, -0.6F}}, kSteel, 0.09F);
                pen.shape(
                    {{x - 0.5F, -0.4F}, {x - 0.25F, -1.1F}, {x + 0.55F, -1.1F}, {x + 0.3F, -0.4F}},
                    colour);
                pen.line({{x - 0.37F, -0.75F}, {x + 0.42F, -0.75F}}, kHull, 0.03F);
                pen.line({{x - 0.1F, -0.4F}, {x + 0.15F, -1.1F}}, kHull, 0.03F);
            }
            break;
        case Shape::Pad:
            pen.oval({0, -0.15F}, {1, 0.32F}, kSteel);
            pen.oval({0, -0.2F}, {0.72F, 0.21F}, colour);
            pen.oval({0, -0.2F}, {0.56F, 0.14F}, kSteel);
            for (const float x : {-0.9F, 0.9F}) {
                pen.line({{x, -0.15F}, {x, -0.8F}}, kHull, 0.05F);
                pen.disc({x, -0.85F}, 0.1F, colour);
            }
            break;
        case Shape::Rocket:
            lattice(pen, -0.7F, 2, 0.22F, kHull);
            pen.line({{-0.7F, -1.5F}, {0, -1.5F}}, kSteel, 0.08F);
            pen.shape({{-0.45F, 0}, {-0.1F, -0.9F}, {0.5F, -0.9F}, {0.85F, 0}, {0.2F, -0.3F}},
                      colour);
            pen.block({-0.12F, -1.95F}, {0.52F, -0.25F}, kHull, 0.1F);
            half_dome(pen, {0.2F, -1.88F}, {0.32F, 0.72F}, colour);
            pen.disc({0.2F, -1.45F}, 0.15F, rgb(0x27405E));
            break;
        case Shape::Mast:
            lattice(pen, 0, 2, 0.42F, kHull);
            pen.disc({0, -2.05F}, 0.13F, colour);
            pen.ring({0, -2.05F}, 0.32F, faded(colour, 0.7F), 0.05F);
            pen.ring({0, -2.05F}, 0.52F, faded(colour, 0.35F), 0.05F);
            pen.block({0.3F, -0.42F}, {0.85F, 0}, dark, 0.05F);
            break;
        case Shape::Turret:
            pen.line({{0, -0.85F}, {0.85F, -1.6F}}, kHull, 0.16F);
            half_dome(pen, {0, -0.6F}, {0.5F, 0.55F}, colour);
            pen.shape({{-0.8F, 0}, {-0.58F, -0.62F}, {0.58F, -0.62F}, {0.8F, 0}}, dark);
            pen.disc({-0.1F, -0.85F}, 0.08F, kDanger);
            break;
        case Shape::Crane:
            pen.block({-0.65F, -2}, {-0.45F, 0}, colour);
            pen.line({{-0.95F, -1.8F}, {0.9F, -1.8F}, {-0.55F, -2.2F}, {-0.95F, -1.8F}}, colour,
                     0.08F);
            pen.line({{0.55F, -1.8F}, {0.55F, -1.2F}}, kHull, 0.03F);
            pen.block({0.25F, -1.2F}, {0.85F, -0.8F}, counter_colour(kCrystal), 0.04F);
            pen.block({-0.25F, -0.42F}, {0.85F, 0}, dark, 0.04F);
            break;
        case Shape::Drill:
            lattice(pen, 0, 1.9F, 0.7F, colour);
            pen.block({-0.3F, -1.2F}, {0.3F, -0.7F}, dark, 0.06F);
            pen.shape({{-0.24F, -0.7F}, {0.24F, -0.7F}, {0, 0.05F}}, kHull);
            pen.ring({0, -1.85F}, 0.18F, kHull, 0.07F);
            break;
        case Shape::Reactor:
            pen.disc({0, -0.95F}, 0.85F, faded(colour, 0.18F));
            pen.shape({{-0.75F, 0}, {-0.35F, -0.7F}, {0.35F, -0.7F}, {0.75F, 0}}, kSteel);
            pen.disc({0, -0.95F}, 0.52F, colour);
            pen.disc({-0.12F, -1.08F}, 0.2F, faded(kText, 0.7F));
            pen.ring({0, -0.95F}, 0.62F, kHull, 0.06F);
            break;
        case Shape::Shield:
            half_dome(pen, {0, 0}, {1, 1.7F}, faded(colour, 0.25F));
            pen.shape({{-0.4F, 0}, {-0.08F, -1.05F}, {0.08F, -1.05F}, {0.4F, 0}}, kHull);
            pen.disc({0, -1.15F}, 0.22F, colour);
            break;
        case Shape::Ship:
            half_dome(pen, {0, 0}, {1.05F, 1.25F}, rgb(0x4A3B4E));
            half_dome(pen, {0, 0}, {0.82F, 0.95F}, kNight);
            pen.shape(
                {{-0.7F, -0.2F}, {-0.7F, -0.7F}, {-0.35F, -0.48F}, {0.3F, -0.48F}, {0.8F, -0.2F}},
                colour);
            pen.disc({0.2F, -0.36F}, 0.07F, kLamp);
            break;
        default: paint_dwelling(pen, shape, colour, dark);
    }
}

void paint_structure(const Box& box, const Building& building) {
    const float unit = box.GetHeight() / 2.7F;
    paint_structure(Sketch({box.GetCenter().x, box.Max.y - unit * 0.2F}, unit), building.shape,
                    rgb(building.colour));
}

void paint_lander(const Sketch& pen) {
    pen.oval({0, 0}, {0.95F, 0.12F}, faded(kNight, 0.35F));
    for (const float side : {-1.0F, 1.0F})
        pen.line({{side * 0.4F, -0.5F}, {side * 0.75F, 0}}, kSteel, 0.09F);
    pen.line({{0, -1.3F}, {0, -1.95F}}, kHull, 0.04F);
    pen.shape({{0, -1.95F}, {0.45F, -1.8F}, {0, -1.63F}}, kGold);
    pen.shape({{-0.68F, -0.32F}, {-0.28F, -1.35F}, {0.28F, -1.35F}, {0.68F, -0.32F}}, kHull);
    pen.block({-0.7F, -0.42F}, {0.7F, -0.26F}, rgb(0xB5593F), 0.06F);
    pen.disc({0, -0.88F}, 0.2F, kSteel);
    pen.disc({0, -0.88F}, 0.14F, kLamp);
}

void paint_site(const Sketch& pen, int job) {
    const Colour colour = job_colour(job);
    const Colour rock = rgb(0x54394A);
    switch (job) {
        case kFarm:
            pen.shape({{-1.6F, 0}, {-1.2F, -0.85F}, {1.2F, -0.85F}, {1.6F, 0}}, rgb(0x4A3328));
            for (int plant = 0; plant < 18; ++plant) {
                const int row = plant / 6;
                const auto depth = static_cast<float>(row);
                const ImVec2 at{(static_cast<float>(plant % 6) - 2.5F) * (0.4F + 0.06F * depth),
                                -0.7F + 0.28F * depth};
                pen.shape({at, at + ImVec2{-0.16F, -0.3F}, at + ImVec2{0, -0.18F},
                           at + ImVec2{0.16F, -0.3F}},
                          blend(colour, kNight, 0.3F - 0.12F * depth));
            }
            break;
        case kMine:
            pen.shape({{-1.6F, 0}, {-1, -0.85F}, {-0.3F, -1.3F}, {0.6F, -1.05F}, {1.6F, 0}}, rock);
            pen.block({-0.6F, -0.75F}, {0.2F, 0}, kNight);
            pen.line({{-0.62F, 0}, {-0.62F, -0.78F}, {0.22F, -0.78F}, {0.22F, 0}}, rgb(0xB98552),
                     0.12F);
            half_dome(pen, {0.9F, -0.42F}, {0.3F, 0.24F}, colour);
            pen.shape({{0.5F, -0.45F}, {1.3F, -0.45F}, {1.18F, -0.1F}, {0.62F, -0.1F}}, kSteel);
            for (const float x : {0.72F, 1.08F}) pen.disc({x, -0.08F}, 0.1F, kNight);
            break;
        case kPlant:
            pen.line({{0.3F, -0.3F}, {1.05F, -0.3F}}, kHull, 0.1F);
            pen.block({0.75F, -1.05F}, {1.3F, 0}, kSteel, 0.2F);
            pen.block({0.95F, -0.85F}, {1.1F, -0.2F}, colour, 0.05F);
            pen.block({-1.25F, -0.8F}, {0.45F, 0}, rgb(0x4A5670), 0.1F);
            for (const float x : {-0.85F, 0.0F}) {
                pen.line({{x, -0.8F}, {x, -1.15F}}, kHull, 0.07F);
                pen.disc({x, -1.2F}, 0.12F, colour);
                pen.ring({x, -0.42F}, 0.22F, colour, 0.07F);
            }
            pen.line({{-0.85F, -1.2F}, {-0.55F, -1.32F}, {-0.35F, -1.08F}, {0, -1.2F}}, colour,
                     0.04F);
            break;
        case kCaves:
            half_dome(pen, {0, 0}, {1.35F, 1.1F}, rock);
            half_dome(pen, {0, 0}, {0.6F, 0.75F}, kNight);
            shard(pen, {-0.95F, 0}, 1.15F, -0.25F, colour);
            shard(pen, {-0.6F, 0}, 0.6F, 0.1F, colour);
            shard(pen, {0.9F, 0}, 1.3F, 0.2F, colour);
            shard(pen, {1.25F, 0}, 0.65F, 0.25F, colour);
            break;
        default:
            pen.block({-1.45F, -0.5F}, {1.45F, 0}, rgb(0x555C6E));
            for (const float x : {-1.45F, -0.95F, 0.65F, 1.15F})
                pen.block({x, -0.68F}, {x + 0.3F, -0.45F}, rgb(0x555C6E));
            pen.block({-0.35F, -1.05F}, {0.35F, 0}, kSteel);
            pen.shape({{-0.55F, -1}, {0, -1.38F}, {0.55F, -1}}, colour);
            pen.block({-0.2F, -0.85F}, {0.2F, -0.68F}, kLamp);
    }
}

}  // namespace borough::ui::morix_board
