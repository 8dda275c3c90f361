#include <algorithm>
#include <array>

#include "app/boards/share_wars/parts.h"
#include "app/ui/art.h"
#include "engine/games/share_wars/rules.h"

namespace borough::ui::share_wars_board {
namespace {

void paint_logo(int firm, ImVec2 centre, float size, Colour ink) {
    const Sketch sketch(centre, size / 2);
    switch (firm) {
        case 0:
            sketch.ring({0, -0.68F}, 0.24F, ink, 0.18F);
            sketch.line({{0, -0.45F}, {0, 0.85F}}, ink, 0.22F);
            sketch.line({{-0.45F, -0.15F}, {0.45F, -0.15F}}, ink, 0.2F);
            sketch.line({{-0.8F, 0.2F}, {-0.55F, 0.66F}, {0, 0.85F}, {0.55F, 0.66F}, {0.8F, 0.2F}},
                        ink, 0.22F);
            break;
        case 1: paint_bolt(sketch, ink); break;
        case 2:
            sketch.disc({-0.38F, 0.38F}, 0.46F, ink);
            sketch.shape({{-0.68F, 0.04F},
                          {0.3F, -0.85F},
                          {0.1F, -0.35F},
                          {0.95F, -0.95F},
                          {0.35F, -0.1F},
                          {0.85F, -0.3F},
                          {-0.04F, 0.68F}},
                         ink);
            break;
        case 3:
            sketch.mirrored({{-0.8F, 0.1F}, {-0.66F, -0.35F}, {-0.35F, -0.66F}, {0, -0.76F}}, ink);
            for (const float x : {-0.72F, -0.13F, 0.46F})
                sketch.block({x, 0.22F}, {x + 0.26F, 0.8F}, ink);
            break;
        case 4:
            sketch.disc({0, 0.33F}, 0.6F, ink);
            sketch.shape(
                {{-0.6F, 0.3F}, {-0.48F, -0.45F}, {-0.2F, -0.15F}, {0.12F, -1}, {0.6F, 0.22F}},
                ink);
            break;
        case 5:
            sketch.mirrored({{0, -1}, {0.52F, -0.2F}, {0.28F, -0.2F}, {0.78F, 0.58F}}, ink);
            sketch.block({-0.14F, 0.5F}, {0.14F, 0.95F}, ink);
            break;
        default:
            sketch.shape({{-0.5F, -0.7F}, {0.5F, -0.7F}, {0.88F, -0.24F}, {-0.88F, -0.24F}}, ink);
            sketch.shape({{-0.86F, -0.1F}, {0.86F, -0.1F}, {0, 0.9F}}, ink);
    }
}

}  // namespace

Colour firm_colour(int firm) {
    constexpr std::array<Colour, shares::kMaxFirms> kColours{
        rgb(0x6C8FD9), rgb(0xE8C65C), rgb(0xB497E8), rgb(0xC9B79C),
        rgb(0xE8765C), rgb(0x6BB56F), rgb(0x67D1DB)};
    return kColours[firm];
}

void paint_firm_tile(int firm, const Box& box, float opacity) {
    const float side = std::min(box.GetWidth(), box.GetHeight());
    fill(box, faded(firm_colour(firm), opacity), side * 0.18F);
    paint_logo(firm, box.GetCenter(), side * 0.62F, faded(kBackdrop, 0.85F * opacity));
}

void paint_poster(const Box& box) {
    constexpr Colour kNight = rgb(0x141A2E);
    constexpr int kBlocks = 26;
    const Clip clip(box);
    fill_gradient(box, kNight, rgb(0xB9705A));
    const Sketch sketch(box.GetBL(), box.GetSize());
    for (int block = 0; block < kBlocks; ++block) {
        const float left = static_cast<float>(block) / kBlocks;
        sketch.block({left, -0.2F - 0.35F * speckle(block, 0)}, {left + 1.0F / kBlocks, 0},
                     blend(kNight, rgb(0xB9705A), 0.3F));
    }
    for (int firm = 0; firm < shares::kMaxFirms; ++firm) {
        const float middle = (static_cast<float>(firm) + 0.5F) / shares::kMaxFirms;
        const float top = -0.55F - 0.36F * speckle(firm, 3);
        Box tower{sketch.at({middle - 0.04F, top}), sketch.at({middle + 0.04F, 0})};
        fill(tower, blend(kNight, firm_colour(firm), 0.22F), 0);
        const Box sign = cut_top(tower, std::min(tower.GetWidth(), box.GetHeight() * 0.3F));
        const float side = sign.GetHeight() * 0.72F;
        paint_firm_tile(firm, centred(sign, {side, side}));
        for (int window = 0; window < 48; ++window) {
            const int floor = window / 4;
            const ImVec2 corner =
                tower.Min +
                ImVec2{tower.GetWidth() * (0.14F + 0.2F * static_cast<float>(window % 4)),
                       px(14) * static_cast<float>(floor)};
            fill({corner, corner + ImVec2{tower.GetWidth() * 0.12F, px(7)}},
                 faded(kForced, speckle(window, firm) > 0.45F ? 0.8F : 0.12F), 0);
        }
    }
}

}  // namespace borough::ui::share_wars_board
