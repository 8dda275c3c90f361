#include "app/boards/kings_flight/art.h"

#include <algorithm>
#include <cmath>

#include "app/ui/art.h"

namespace borough::ui::kings_flight_board {
namespace {

using namespace flight;

constexpr Colour kSkin = rgb(0xF6D2AE);
constexpr Colour kInk = rgb(0x1B1B24);
constexpr Colour kWood = rgb(0xA9743F);
constexpr Colour kDarkWood = rgb(0x654325);
constexpr Colour kWater = rgb(0x3C86C4);
constexpr Colour kFoam = rgb(0xA8D8F5);
constexpr Colour kSteel = rgb(0xD5DBE5);
constexpr Colour kShadow = IM_COL32(0, 0, 0, 70);

Colour ground_of(Land land) {
    switch (land) {
        case Land::Forest: return rgb(0x4C8747);
        case Land::Mountain: return rgb(0x77806F);
        case Land::River:
        case Land::Bridge: return kWater;
        case Land::Pass: return rgb(0xAE9C78);
        case Land::Ashes: return rgb(0x625E58);
        default: return rgb(0x77AE5B);
    }
}

void pine(const Sketch& s, ImVec2 foot, float height, Colour colour) {
    const float x = foot.x;
    const float y = foot.y;
    const float half = height * 0.33F;
    s.block({x - 0.035F, y - 0.15F}, {x + 0.035F, y}, kDarkWood);
    s.shape({{x - half, y - 0.09F}, {x, y - height * 0.8F}, {x + half, y - 0.09F}}, colour);
    s.shape({{x - half * 0.75F, y - height * 0.48F},
             {x, y - height},
             {x + half * 0.75F, y - height * 0.48F}},
            blend(colour, rgb(0x9BE08A), 0.18F));
}

void peak(const Sketch& s, float luck) {
    const ImVec2 top{0.42F + 0.16F * luck, -0.04F - 0.14F * luck};
    const ImVec2 left{0.03F, 0.86F};
    const ImVec2 right{0.97F, 0.86F};
    s.shape({left, top, right}, rgb(0xA3A9B5));
    s.shape({{0.6F, 0.86F}, top, right}, rgb(0x666D7E));
    s.shape({ImLerp(top, left, 0.33F), top, ImLerp(top, right, 0.33F), top + ImVec2{0.05F, 0.24F},
             top + ImVec2{-0.03F, 0.35F}},
            rgb(0xF3F6FA));
}

void wave(const Sketch& s, ImVec2 from, Colour colour) {
    s.line({from, from + ImVec2{0.1F, -0.06F}, from + ImVec2{0.2F, 0}, from + ImVec2{0.3F, -0.06F}},
           colour, 0.045F);
}

void flame(const Sketch& s, ImVec2 foot, float size, Colour colour) {
    const auto at = [&](float x, float y) { return foot + ImVec2{x, y} * size; };
    s.shape({at(-0.22F, 0), at(-0.42F, -0.25F), at(-0.34F, -0.66F), at(-0.18F, -0.48F),
             at(0.02F, -1), at(0.2F, -0.55F), at(0.36F, -0.72F), at(0.42F, -0.25F), at(0.22F, 0)},
            colour);
}

void boulder(const Sketch& s, ImVec2 centre, float size) {
    const auto at = [&](float x, float y) { return centre + ImVec2{x, y} * size; };
    s.shape({at(-1, 0.7F), at(-0.95F, -0.2F), at(-0.3F, -0.9F), at(0.6F, -0.7F), at(1, 0.1F),
             at(0.8F, 0.75F)},
            rgb(0x5C4636));
    s.shape(
        {at(-0.8F, 0.3F), at(-0.8F, -0.15F), at(-0.25F, -0.75F), at(0.5F, -0.58F), at(0.4F, 0.2F)},
        rgb(0xB08B66));
}

void wolf(const Sketch& s) {
    s.oval({0.5F, 0.8F}, {0.36F, 0.1F}, kShadow);
    s.shape({{0.5F, 0.88F},
             {0.06F, 0.52F},
             {0.18F, 0.4F},
             {0.16F, -0.02F},
             {0.39F, 0.2F},
             {0.61F, 0.2F},
             {0.84F, -0.02F},
             {0.82F, 0.4F},
             {0.94F, 0.52F}},
            rgb(0x343847));
    s.shape({{0.5F, 0.86F}, {0.3F, 0.66F}, {0.5F, 0.46F}, {0.7F, 0.66F}}, rgb(0xB9BFCC));
    s.shape({{0.25F, 0.36F}, {0.44F, 0.45F}, {0.3F, 0.5F}}, rgb(0xFFD84A));
    s.shape({{0.75F, 0.36F}, {0.56F, 0.45F}, {0.7F, 0.5F}}, rgb(0xFFD84A));
    s.disc({0.5F, 0.72F}, 0.065F, kInk);
}

void person(const Sketch& s, Colour coat) {
    s.oval({0.5F, 0.84F}, {0.3F, 0.08F}, kShadow);
    s.shape({{0.22F, 0.84F}, {0.35F, 0.42F}, {0.65F, 0.42F}, {0.78F, 0.84F}}, coat);
    s.disc({0.5F, 0.33F}, 0.18F, kSkin);
    s.disc({0.44F, 0.34F}, 0.025F, kInk);
    s.disc({0.58F, 0.34F}, 0.025F, kInk);
}

void keep(const Sketch& s, Colour wall, Colour roof, Colour door) {
    s.block({0.14F, 0.36F}, {0.86F, 0.86F}, blend(wall, kInk, 0.2F));
    for (const float x : {0.04F, 0.7F}) {
        s.block({x, 0.18F}, {x + 0.26F, 0.86F}, wall);
        s.shape({{x - 0.04F, 0.18F}, {x + 0.13F, -0.14F}, {x + 0.3F, 0.18F}}, roof);
        s.block({x + 0.1F, 0.32F}, {x + 0.16F, 0.46F}, door);
    }
    s.block({0.39F, 0.54F}, {0.61F, 0.86F}, door, 0.06F);
}

}  // namespace

void paint_land(const Sketch& s, Land land, Place place) {
    const float luck = speckle(place, 0);
    const Colour ground = blend(ground_of(land), kInk, 0.09F * speckle(place, 1));
    s.block({0.015F, 0.5F}, {0.985F, 1.14F}, blend(ground, rgb(0x2B1D14), 0.62F), 0.08F);
    s.block({0.015F, 0.015F}, {0.985F, 0.97F}, ground, 0.08F);
    const ImVec2 spot{0.2F + 0.4F * speckle(place, 2), 0.3F + 0.4F * luck};
    switch (land) {
        case Land::Forest:
            pine(s, {0.3F, 0.62F}, 0.62F + 0.12F * luck, rgb(0x1F5A38));
            pine(s, {0.66F, 0.88F}, 0.76F - 0.1F * luck, rgb(0x256B3E));
            break;
        case Land::Mountain: peak(s, luck); break;
        case Land::River:
            wave(s, {0.14F + 0.2F * luck, 0.34F}, faded(kFoam, 0.7F));
            wave(s, {0.52F - 0.2F * luck, 0.72F}, faded(kFoam, 0.45F));
            break;
        case Land::Bridge:
            s.block({0, 0.24F}, {1, 0.76F}, kWood);
            for (const float x : {0.2F, 0.4F, 0.6F, 0.8F})
                s.line({{x, 0.24F}, {x, 0.76F}}, faded(kDarkWood, 0.6F), 0.02F);
            for (const float y : {0.2F, 0.72F}) s.block({0, y}, {1, y + 0.08F}, kDarkWood);
            break;
        case Land::Pass:
            s.shape({{0.06F, 0.26F}, {0.24F, 0.02F}, {0.46F, 0.26F}}, rgb(0x7B8190));
            s.shape({{0.56F, 0.92F}, {0.78F, 0.68F}, {0.94F, 0.92F}}, rgb(0x7B8190));
            break;
        case Land::Ashes:
            s.line({{0.32F, 0.6F}, {0.32F, 0.26F}, {0.22F, 0.16F}}, kInk, 0.06F);
            s.line({{0.68F, 0.84F}, {0.68F, 0.52F}, {0.78F, 0.42F}}, kInk, 0.06F);
            break;
        case Land::Chest:
            s.block({0.2F, 0.3F}, {0.8F, 0.76F}, kDarkWood, 0.1F);
            s.block({0.24F, 0.33F}, {0.76F, 0.5F}, kWood, 0.07F);
            s.block({0.2F, 0.48F}, {0.8F, 0.54F}, kGold);
            s.block({0.43F, 0.44F}, {0.57F, 0.63F}, kGold, 0.03F);
            break;
        default:
            if (speckle(place, 3) < 0.45F) {
                s.line({spot, spot + ImVec2{0.05F, 0.11F}, spot + ImVec2{0.1F, -0.02F}},
                       rgb(0x5B9247), 0.035F);
            } else if (speckle(place, 3) > 0.88F) {
                s.disc(spot, 0.04F, rgb(0xF7F0C4));
            }
    }
}

void paint_fog(const Sketch& s, Place place) {
    const ImVec2 centre{0.2F + 0.6F * speckle(place, 4), 0.3F + 0.4F * speckle(place, 5)};
    s.oval(centre, {0.7F + 0.5F * speckle(place, 6), 0.42F},
           faded(rgb(0x7886B0), 0.04F + 0.07F * speckle(place, 7)));
}

void paint_disaster(const Sketch& s, Disaster disaster) {
    switch (disaster) {
        case Disaster::Flood:
            s.block({0.015F, 0.015F}, {0.985F, 0.97F}, faded(rgb(0x1C4F9E), 0.85F), 0.2F);
            for (const float y : {0.28F, 0.54F, 0.8F}) {
                wave(s, {0.16F, y}, rgb(0xE2F3FF));
                wave(s, {0.54F, y}, rgb(0xE2F3FF));
            }
            break;
        case Disaster::Rockfall:
            s.oval({0.5F, 0.76F}, {0.47F, 0.16F}, kShadow);
            boulder(s, {0.5F, 0.32F}, 0.27F);
            boulder(s, {0.28F, 0.64F}, 0.25F);
            boulder(s, {0.72F, 0.66F}, 0.24F);
            break;
        case Disaster::Wildfire:
            s.disc({0.5F, 0.5F}, 0.62F, faded(rgb(0xFF7A2E), 0.25F));
            flame(s, {0.5F, 0.9F}, 1, rgb(0xE5432A));
            flame(s, {0.5F, 0.9F}, 0.72F, rgb(0xFF9A2E));
            flame(s, {0.5F, 0.9F}, 0.4F, rgb(0xFFE680));
            break;
        case Disaster::Wolves: wolf(s); break;
        case Disaster::None: break;
    }
}

void paint_unit(const Sketch& s, Unit unit) {
    if (unit == Unit::Builder) {
        person(s, rgb(0xE08A3C));
        s.block({0.39F, 0.55F}, {0.61F, 0.84F}, rgb(0xF2E6CE));
        s.block({0.3F, 0.12F}, {0.7F, 0.26F}, rgb(0xC2452F), 0.07F);
        s.line({{0.74F, 0.7F}, {0.84F, 0.3F}}, kDarkWood, 0.06F);
        s.line({{0.71F, 0.25F}, {0.98F, 0.32F}}, kSteel, 0.14F);
    } else if (unit == Unit::Miner) {
        person(s, rgb(0x574F7A));
        s.shape({{0.34F, 0.4F}, {0.66F, 0.4F}, {0.5F, 0.68F}}, rgb(0xC4682E));
        s.block({0.29F, 0.1F}, {0.71F, 0.27F}, rgb(0xD9AE35), 0.08F);
        s.disc({0.5F, 0.16F}, 0.06F, rgb(0xFFFBE0));
        s.line({{0.74F, 0.74F}, {0.84F, 0.24F}}, kDarkWood, 0.06F);
        s.line({{0.66F, 0.26F}, {0.85F, 0.2F}, {1, 0.36F}}, kSteel, 0.07F);
    } else if (unit == Unit::Ranger) {
        person(s, rgb(0x1E7D6B));
        s.shape({{0.24F, 0.28F}, {0.46F, 0}, {0.78F, 0.26F}}, rgb(0x2FA58B));
        s.line({{0.42F, 0.16F}, {0.24F, 0}}, kHeart, 0.06F);
        s.line({{0.8F, 0.2F}, {0.93F, 0.38F}, {0.93F, 0.62F}, {0.8F, 0.8F}}, rgb(0xE0B070), 0.06F);
        s.line({{0.8F, 0.2F}, {0.8F, 0.8F}}, kSteel, 0.015F);
    }
}

void paint_king(const Sketch& s) {
    s.shape({{0.1F, 0.86F}, {0.3F, 0.38F}, {0.7F, 0.38F}, {0.9F, 0.86F}}, rgb(0xB3263E));
    person(s, rgb(0x2F6FE0));
    s.block({0.12F, 0.8F}, {0.88F, 0.88F}, rgb(0xFAF7EE), 0.04F);
    s.shape({{0.32F, 0.39F},
             {0.5F, 0.43F},
             {0.68F, 0.39F},
             {0.6F, 0.58F},
             {0.5F, 0.67F},
             {0.4F, 0.58F}},
            rgb(0xFAF7EE));
    s.shape({{0.31F, 0.24F},
             {0.26F, -0.04F},
             {0.4F, 0.09F},
             {0.5F, -0.1F},
             {0.6F, 0.09F},
             {0.74F, -0.04F},
             {0.69F, 0.24F}},
            kGold);
    s.disc({0.5F, 0.15F}, 0.04F, kHeart);
}

void paint_monster(const Sketch& s) {
    for (const float side : {-1.0F, 1.0F}) {
        s.shape({{0.5F + side * 0.14F, 0.26F},
                 {0.5F + side * 0.33F, 0.15F},
                 {0.5F + side * 0.4F, -0.04F},
                 {0.5F + side * 0.47F, 0.2F},
                 {0.5F + side * 0.33F, 0.42F}},
                rgb(0xD9CDB4));
    }
    s.oval({0.5F, 0.56F}, {0.4F, 0.37F}, rgb(0x4A2C6B));
    s.shape({{0.25F, 0.64F}, {0.5F, 0.69F}, {0.75F, 0.64F}, {0.64F, 0.83F}, {0.36F, 0.83F}},
            rgb(0x1A0F28));
    for (const float side : {-1.0F, 1.0F}) {
        s.shape({{0.5F + side * 0.3F, 0.39F},
                 {0.5F + side * 0.06F, 0.52F},
                 {0.5F + side * 0.24F, 0.55F}},
                rgb(0xFFA53C));
        s.shape({{0.5F + side * 0.19F, 0.65F},
                 {0.5F + side * 0.08F, 0.67F},
                 {0.5F + side * 0.13F, 0.78F}},
                rgb(0xF5F0E1));
    }
}

void paint_castle(const Sketch& s) {
    keep(s, rgb(0x8A8796), rgb(0x4E4560), kInk);
}

void paint_haven(const Sketch& s) {
    s.disc({0.5F, 0.42F}, 0.95F, faded(kGold, 0.1F));
    s.disc({0.5F, 0.42F}, 0.72F, faded(kGold, 0.18F));
    s.line({{0.5F, 0.4F}, {0.5F, -0.3F}}, kSteel, 0.04F);
    s.shape({{0.5F, -0.3F}, {0.8F, -0.2F}, {0.5F, -0.08F}}, kGold);
    keep(s, rgb(0xF5F0E1), rgb(0x2F6FE0), rgb(0xE9A830));
}

void paint_life(const Sketch& s, Colour colour) {
    paint_heart(s.inner({0.5F, 0.5F}, 0.42F), colour);
}

void paint_coin(const Sketch& s) {
    s.disc({0.5F, 0.5F}, 0.42F, kGold);
    s.ring({0.5F, 0.5F}, 0.26F, rgb(0xB98A22), 0.07F);
}

void paint_spark(const Sketch& s) {
    paint_bolt(s.inner({0.5F, 0.5F}, 0.5F), kMagic);
}

Sketch square_in(const Box& box) {
    const float side = std::min(box.GetWidth(), box.GetHeight());
    return {centred(box, {side, side}).Min, side};
}

void paint_poster(const Box& box) {
    // A road of tiles, of which the farthest are still rising out of the fog.
    constexpr std::string_view kBack = "t^^.t.~.tt^^.t.";
    constexpr std::string_view kFront = "....t.=..$.....";
    const auto count = static_cast<int>(kFront.size());
    const Clip clip(box);
    fill_gradient(box, rgb(0x191A33), rgb(0x7A4660), px(10));
    for (int star = 0; star < 60; ++star) {
        Sketch(box.Min + box.GetSize() * ImVec2{speckle(star, 0), 0.6F * speckle(star, 1)}, px(1))
            .disc({0, 0}, 0.6F + speckle(star, 2), faded(kText, 0.5F));
    }
    const float side = std::min(box.GetHeight() / 3.7F, box.GetWidth() / (count + 1));
    const ImVec2 corner{box.GetCenter().x - side * count / 2, box.Max.y - 2.55F * side};
    const float looming = std::min(3 * side, corner.y - box.Min.y + 0.3F * side);
    paint_monster({{corner.x + 0.4F * side, corner.y - 0.86F * looming + 0.1F * side}, looming});
    const auto tile = [&](int column, int row) {
        const float bob =
            column > 9 ? 0.16F * std::sin(1.7F * static_cast<float>(column + 2 * row)) : 0;
        return Sketch(
            corner + ImVec2{static_cast<float>(column), static_cast<float>(row) + bob} * side,
            side);
    };
    for (int row = 0; row < 2; ++row) {
        for (int column = 0; column < count; ++column) {
            const std::size_t land =
                std::string_view(".t^~=:,$").find((row == 0 ? kBack : kFront)[column]);
            paint_land(tile(column, row), static_cast<Land>(land), place_at(column, row));
        }
    }
    paint_castle(tile(0, 1));
    paint_disaster(tile(4, 0), Disaster::Wildfire);
    paint_disaster(tile(12, 0), Disaster::Wolves);
    paint_disaster(tile(11, 1), Disaster::Rockfall);
    paint_unit(tile(3, 1), Unit::Ranger);
    paint_unit(tile(6, 1), Unit::Builder);
    paint_unit(tile(10, 1), Unit::Miner);
    paint_king(tile(7, 1));
    paint_haven(tile(14, 1));
}

}  // namespace borough::ui::kings_flight_board
