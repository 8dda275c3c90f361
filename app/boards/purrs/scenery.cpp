#include "app/boards/purrs/scenery.h"

#include <algorithm>

#include "app/boards/purrs/cat_art.h"
#include "engine/games/purrs/game.h"

namespace borough::ui::purrs_board {
namespace {

constexpr Colour kCream = rgb(0xFFF3D6);
constexpr Colour kNight = rgb(0x15131F);
constexpr float kHorizon = 0.8F;

/// A scene is 1 high and `width` wide.
struct Backdrop {
    Sketch pen;
    float width;
    Colour sky;

    /// Calls `paint(x, index)` at every step across.
    template <class Paint>
    void across(float step, Paint paint) const {
        for (int index = 0; static_cast<float>(index - 1) * step < width; ++index)
            paint(static_cast<float>(index) * step, index);
    }
    void band(float top, float bottom, Colour colour) const {
        pen.block({0, top}, {width, bottom}, colour);
    }
    void planks(Colour wood) const {
        band(kHorizon, 1, wood);
        across(0.22F, [&](float x, int) {
            pen.line({{x, kHorizon}, {x + (x - width / 2) * 0.16F, 1}}, faded(kNight, 0.22F),
                     0.005F);
        });
    }
    void clouds() const {
        across(0.9F, [&](float x, int index) {
            const ImVec2 at{x + 0.3F * speckle(index, 1), 0.28F + 0.14F * speckle(index, 2)};
            const Colour cloud = blend(sky, kCream, 0.55F);
            pen.oval(at, {0.2F, 0.04F}, cloud);
            pen.oval(at - ImVec2{0.03F, 0.035F}, {0.1F, 0.05F}, cloud);
        });
    }
};

void paint_garden(const Backdrop& scene) {
    const Sketch& pen = scene.pen;
    scene.clouds();
    scene.across(0.27F, [&](float x, int index) {
        pen.disc({x, 0.7F}, 0.16F + 0.08F * speckle(index, 3),
                 blend(rgb(0x3F8A55), scene.sky, 0.3F));
    });
    const Colour paint = blend(kCream, scene.sky, 0.3F);
    scene.band(0.68F, 0.71F, paint);
    scene.across(0.11F, [&](float x, int) {
        pen.shape(
            {{x, 0.82F}, {x, 0.63F}, {x + 0.03F, 0.59F}, {x + 0.06F, 0.63F}, {x + 0.06F, 0.82F}},
            paint);
    });
    scene.band(kHorizon, 1, rgb(0x5BA35A));
    scene.across(0.13F, [&](float x, int index) {
        const ImVec2 bloom{x + 0.08F * speckle(index, 4), 0.76F + 0.05F * speckle(index, 5)};
        pen.line({bloom, bloom + ImVec2{0, 0.06F}}, rgb(0x377040), 0.007F);
        pen.disc(bloom, 0.018F, index % 2 == 0 ? rgb(0xF08AA0) : rgb(0xF7D560));
        pen.disc(bloom, 0.007F, kCream);
    });
}

void paint_parlour(const Backdrop& scene) {
    const Sketch& pen = scene.pen;
    const float middle = scene.width / 2;
    const Colour wood = rgb(0x6B4632);
    scene.across(0.16F,
                 [&](float x, int) { pen.block({x, 0}, {x + 0.06F, 1}, faded(kCream, 0.07F)); });
    scene.band(0.66F, kHorizon, blend(scene.sky, kNight, 0.35F));
    scene.band(0.65F, 0.67F, blend(scene.sky, kCream, 0.5F));
    pen.block({middle - 0.25F, 0.2F}, {middle + 0.25F, 0.58F}, wood, 0.02F);
    for (const float x : {middle - 0.225F, middle + 0.01F}) {
        for (const float y : {0.225F, 0.4F})
            pen.block({x, y}, {x + 0.215F, y + 0.155F}, rgb(0xB5DAEA));
    }
    for (const float x : {0.2F, scene.width - 0.2F}) {
        pen.block({x - 0.13F, 0.45F}, {x + 0.13F, 0.47F}, wood);
        pen.oval({x, 0.4F}, {0.04F, 0.05F}, rgb(0x9FC2DD));
        pen.block({x - 0.018F, 0.32F}, {x + 0.018F, 0.37F}, rgb(0x9FC2DD));
    }
    scene.planks(rgb(0x8D6142));
    pen.oval({middle, 0.915F}, {scene.width * 0.42F, 0.07F}, rgb(0xD9B779));
    pen.oval({middle, 0.915F}, {scene.width * 0.4F, 0.055F}, rgb(0x9A3F45));
}

void paint_harbour(const Backdrop& scene) {
    const Sketch& pen = scene.pen;
    pen.disc({scene.width * 0.56F, 0.58F}, 0.15F, blend(kCream, scene.sky, 0.15F));
    scene.clouds();
    scene.band(0.6F, kHorizon, blend(rgb(0x2C6688), scene.sky, 0.15F));
    scene.across(0.12F, [&](float x, int index) {
        const float y = 0.63F + 0.15F * speckle(index, 6);
        pen.line({{x, y}, {x + 0.08F, y}}, faded(kCream, 0.3F), 0.006F);
    });
    for (const float share : {0.06F, 0.4F, 0.94F}) {
        const float x = scene.width * share;
        pen.shape({{x - 0.1F, 0.6F}, {x + 0.1F, 0.6F}, {x + 0.07F, 0.64F}, {x - 0.07F, 0.64F}},
                  rgb(0x3A2F3A));
        pen.shape({{x, 0.42F}, {x + 0.09F, 0.585F}, {x, 0.585F}}, kCream);
        pen.shape({{x - 0.012F, 0.46F}, {x - 0.012F, 0.585F}, {x - 0.08F, 0.585F}}, rgb(0xE9CDB0));
    }
    scene.across(0.7F, [&](float x, int) {
        pen.block({x + 0.1F, 0.69F}, {x + 0.17F, 0.82F}, rgb(0x54402F), 0.015F);
    });
    scene.planks(rgb(0x8A7055));
}

void paint_rooftops(const Backdrop& scene) {
    const Sketch& pen = scene.pen;
    scene.across(0.07F, [&](float x, int index) {
        pen.disc({x, 0.55F * speckle(index, 7)}, 0.003F + 0.004F * speckle(index, 8),
                 faded(kCream, 0.8F));
    });
    pen.disc({scene.width * 0.92F, 0.36F}, 0.13F, faded(kCream, 0.12F));
    pen.disc({scene.width * 0.92F, 0.36F}, 0.09F, kCream);
    scene.across(0.25F, [&](float x, int index) {
        const float top = 0.56F + 0.14F * speckle(index, 9);
        const Colour wall = blend(scene.sky, kNight, 0.4F + 0.15F * speckle(index, 10));
        pen.shape(
            {{x, 0.82F}, {x, top}, {x + 0.12F, top - 0.08F}, {x + 0.24F, top}, {x + 0.24F, 0.82F}},
            wall);
        pen.block({x + 0.17F, top - 0.09F}, {x + 0.205F, top}, wall);
        if (index % 3 != 1)
            pen.block({x + 0.09F, top + 0.02F}, {x + 0.13F, top + 0.07F}, rgb(0xE9C46A));
    });
    scene.band(kHorizon, 1, rgb(0x6E4A55));
    for (const float y : {0.93F, 0.87F, 0.81F}) {
        scene.across(0.1F, [&](float x, int) {
            const ImVec2 tile{x + (y == 0.87F ? 0.05F : 0), y + 0.02F};
            pen.oval(tile + ImVec2{0, 0.006F}, {0.05F, 0.035F}, rgb(0x513742));
            pen.oval(tile, {0.048F, 0.034F}, rgb(0x825763));
        });
    }
}

}  // namespace

void paint_place(const Box& box, purrs::Place place, Colour sky) {
    if (box.GetHeight() < px(8)) return;
    const Clip clip(box);
    fill_gradient(box, blend(sky, kNight, 0.2F), blend(sky, kCream, 0.3F));
    const Backdrop scene{{box.Min, box.GetHeight()}, box.GetWidth() / box.GetHeight(), sky};
    switch (place) {
        case purrs::Place::Garden: paint_garden(scene); break;
        case purrs::Place::Parlour: paint_parlour(scene); break;
        case purrs::Place::Harbour: paint_harbour(scene); break;
        case purrs::Place::Rooftops: paint_rooftops(scene); break;
    }
}

void paint_poster(const Box& box) {
    static const purrs::Purrs game;
    const purrs::Content& content = game.content();
    paint_place(box, purrs::Place::Rooftops, rgb(0x45478A));
    const Clip clip(box);
    // In steps from one cat to the next. The margins hold the outermost tails.
    constexpr float kMargin = 0.8F;
    constexpr float kFoilRoom = 0.7F;
    const float step =
        box.GetWidth() / (static_cast<float>(content.cats.size()) + kFoilRoom + 2 * kMargin);
    const float height = std::min(box.GetHeight() * 0.8F, step * 1.3F);
    ImVec2 feet{box.Min.x + step * kMargin, box.Min.y + box.GetHeight() * kFloor};
    paint_cat(content.player, feet, height, {.thrust = 0.6F});
    feet.x += step * kFoilRoom;
    for (const purrs::Cat& cat : content.cats) {
        feet.x += step;
        paint_cat(cat.looks, feet, height, {.facing = -1});
    }
}

}  // namespace borough::ui::purrs_board
