#include "app/boards/morix/parts.h"

#include <fmt/format.h>

#include <cmath>

#include "app/boards/morix/figures.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

/// `dawn` goes from 0 to 1 as the colony prospers.
void paint_land(const Box& box, float horizon, float dawn, bool outlaw) {
    const Box sky{box.Min, {box.Max.x, horizon + px(8)}};
    const Colour glow = blend(rgb(0x4B3568), outlaw ? rgb(0xC2453F) : rgb(0xE39468), dawn);
    fill_gradient(sky, blend(rgb(0x0F1024), rgb(0x1F2C5C), dawn), glow, px(kRounding));
    const Sketch above(sky.Min, sky.GetSize());
    for (int star = 0; star < 70; ++star) {
        Sketch(above.at({speckle(star, 0), speckle(star, 1) * 0.8F}), px(1))
            .disc({0, 0}, 0.6F + speckle(star, 2), faded(kText, 0.25F + 0.5F * speckle(star, 3)));
    }
    const Sketch giant(above.at({0.8F, 0.46F}), sky.GetHeight() * 0.17F);
    giant.disc({0, 0}, 1.25F, faded(rgb(0x8FB8DE), 0.08F));
    giant.disc({0, 0}, 1, rgb(0x6F8FC4));
    giant.disc({-0.18F, -0.18F}, 0.72F, rgb(0x84A5D6));
    std::array<ImVec2, 33> ring;
    for (std::size_t at = 0; at < ring.size(); ++at) {
        // All but the part that is behind the planet.
        const float angle = -1 + (IM_PI + 2) * static_cast<float>(at) / 32;
        ring[at] = {1.7F * std::cos(angle), 0.36F * std::sin(angle) - 0.42F * std::cos(angle)};
    }
    giant.line(ring, faded(kGold, 0.75F), 0.09F);
    above.disc({0.6F, 0.4F}, 0.035F, rgb(0xD9D4E4));

    for (const int range : {0, 1}) {
        constexpr int kPeaks = 18;
        std::vector<ImVec2> ridge{{0, 1}};
        for (int peak = 0; peak <= kPeaks; ++peak) {
            const float height = (peak % 2 == 0 ? 0.3F : 0.6F) + 0.5F * speckle(peak, 5 + range);
            ridge.emplace_back(static_cast<float>(peak) / kPeaks,
                               0.95F - height * (range == 0 ? 0.28F : 0.14F));
        }
        ridge.emplace_back(1, 1);
        above.shape(ridge, blend(glow, rgb(0x2E2140), range == 0 ? 0.62F : 0.9F));
    }
    const Box ground{{box.Min.x, horizon}, box.Max};
    // The land lies under the horizon with square corners, and ends in round ones.
    fill({ground.Min, {ground.Max.x, horizon + px(8)}}, rgb(0x6B4753), 0);
    fill_gradient(ground, rgb(0x6B4753), rgb(0x9A6652), px(kRounding));
    const Sketch below(ground.Min, ground.GetSize());
    for (int crater = 0; crater < 26; ++crater) {
        const float depth = 0.08F + 0.85F * speckle(crater, 8);
        const float width = (0.02F + 0.06F * speckle(crater, 9)) * (0.4F + depth);
        below.oval({speckle(crater, 7), depth}, {width, width * 0.28F}, faded(kNight, 0.13F));
    }
}

void paint_ship(const Sketch& pen, Colour colour) {
    pen.shape({{-1, -0.1F}, {-2.2F, 0}, {-1, 0.14F}}, faded(kGold, 0.6F));
    pen.shape({{-1, 0.25F}, {-1.1F, -0.55F}, {-0.55F, -0.22F}, {0.5F, -0.22F}, {1.1F, 0.25F}},
              colour);
    pen.oval({0.3F, -0.06F}, {0.25F, 0.1F}, kNight);
}

/// The plots of the town. The first is in the middle, and the town spreads outwards.
struct Plots {
    Plots(const Box& area, int count)
        : town(area),
          rows(count > 28 ? 3 : 2),
          columns(std::max(9, (count + rows - 1) / rows) | 1) {}

    float pitch() const { return town.GetWidth() / (static_cast<float>(columns) + 0.8F); }
    float unit(int plot) const {
        return std::min(pitch() * 0.47F, town.GetHeight() * 0.46F) *
               (1 - 0.1F * static_cast<float>(plot % rows));
    }
    ImVec2 foot(int plot) const {
        const int step = (plot / rows + 1) / 2;
        const int row = plot % rows;
        const float across = static_cast<float>(plot / rows % 2 == 0 ? step : -step) +
                             (row % 2 == 0 ? -0.25F : 0.25F);
        return {town.GetCenter().x + across * pitch(),
                town.Max.y - town.GetHeight() * 0.78F * static_cast<float>(row) /
                                 static_cast<float>(rows - 1)};
    }

    Box town;
    int rows;
    int columns;
};

}  // namespace

void draw_planet(const Context& context, const Box& box, float town_foot) {
    const Clip clip(box);
    const float horizon = ImLerp(box.Min.y, town_foot, 0.68F);
    const auto stages = static_cast<float>(context.content.stages.size());
    paint_land(box, horizon, (static_cast<float>(context.colony.stage) + 0.4F) / stages,
               context.colony.has(kCriminal));
    if (context.colony.has(kPortOpen)) {
        const float along =
            context.motion.turn < 1 ? ImLerp(-0.1F, 0.36F, ease_out(context.motion.turn)) : 0.36F;
        paint_ship(Sketch({ImLerp(box.Min.x, box.Max.x, along), ImLerp(box.Min.y, horizon, 0.56F)},
                          (horizon - box.Min.y) * 0.07F),
                   rgb(0xDDE1EA));
    }

    const std::vector<Building>& buildings = context.content.buildings;
    const int count = static_cast<int>(buildings.size()) + 1;
    const Plots plots({{box.Min.x, horizon}, {box.Max.x, town_foot}}, count);
    std::string tip;
    for (int row = plots.rows - 1; row >= 0; --row) {
        for (int plot = row; plot < count; plot += plots.rows) {
            const ImVec2 foot = plots.foot(plot);
            const float unit = plots.unit(plot);
            if (plot == 0) paint_lander(Sketch(foot, unit));
            if (plot == 0 || !context.colony.has(buildings[plot - 1].flag)) continue;
            const Building& building = buildings[plot - 1];
            const bool rises = (context.motion.rising >> (plot - 1) & 1U) != 0;
            const float grown = rises ? 0.05F + 0.95F * ease_out(context.motion.rise) : 1;
            if (grown < 1)
                Sketch(foot, unit).oval({0, 0}, ImVec2{2, 0.5F} * grown, faded(kGold, 1 - grown));
            paint_structure(Sketch(foot, unit * grown), building.shape, rgb(building.colour));
            if (ImGui::IsMouseHoveringRect(foot - ImVec2{unit, 1.9F * unit},
                                           foot + ImVec2{unit, 0}))
                tip = fmt::format("{}: {}. Worth {} points.", building.name,
                                  effects_words(context.content, building.effects), building.score);
        }
    }
    if (context.colony[kBlackout] > 0) fill(box, faded(kNight, 0.5F));
    if (!tip.empty() && context.view.phase == Phase::Orders) tooltip(box, tip);
}

void paint_poster(const Box& box) {
    const Clip clip(box);
    const float height = box.GetHeight();
    paint_land(box, box.Min.y + height * 0.66F, 0.8F, false);
    paint_ship(
        Sketch({ImLerp(box.Min.x, box.Max.x, 0.22F), box.Min.y + height * 0.22F}, height * 0.07F),
        rgb(0xDDE1EA));
    constexpr std::array<std::pair<Shape, std::uint32_t>, 9> kTown{{{Shape::Panels, 0x5C8DF0},
                                                                    {Shape::Factory, 0xE08E5B},
                                                                    {Shape::Mast, 0xFF8FA3},
                                                                    {Shape::Greenhouse, 0x7FD69A},
                                                                    {Shape::Palace, 0xF5C6E0},
                                                                    {Shape::Dome, 0x8FC7F2},
                                                                    {Shape::Rocket, 0xF07167},
                                                                    {Shape::Trees, 0xFF9EC4},
                                                                    {Shape::Turret, 0x9AA7B8}}};
    const float unit = std::min(height * 0.2F, box.GetWidth() / 23);
    float x = box.GetCenter().x - 9.6F * unit;
    int job = 0;
    for (const auto& [shape, colour] : kTown) {
        paint_structure(Sketch({x, box.Min.y + height * 0.82F}, unit), shape, rgb(colour));
        paint_colonist({x + unit * speckle(job, 1), box.Min.y + height * 0.95F}, unit * 0.8F,
                       job % kJobs, 0);
        x += 2.4F * unit;
        ++job;
    }
}

}  // namespace borough::ui::morix_board
