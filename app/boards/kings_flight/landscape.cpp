#include "app/boards/kings_flight/landscape.h"

#include <algorithm>
#include <cmath>

#include "app/boards/kings_flight/art.h"

namespace borough::ui::kings_flight_board {
namespace {

using namespace flight;

constexpr double kFloatSeconds = 1.3;
constexpr double kMarchSeconds = 0.3;
/// The margin round the map, in tiles, which holds the names of columns and rows.
constexpr float kMargin = 0.45F;

Box shifted(Box box, ImVec2 by) {
    box.Translate(by);
    return box;
}

/// The tile's square, grown about its foot.
Sketch grown(const Box& box, float scale) {
    const float side = box.GetWidth();
    return {box.Min + ImVec2{0.5F, 0.85F} * side * (1 - scale), side * scale};
}

/// Dims and fades what has been drawn since that vertex.
void tint_from(int first, float dimming, float opacity) {
    ImVector<ImDrawVert>& vertices = ImGui::GetWindowDrawList()->VtxBuffer;
    const auto scaled = [](Colour channel, float by, float plus) {
        return static_cast<Colour>(static_cast<float>(channel & 0xFFU) * by + plus);
    };
    for (int at = first; at < vertices.Size; ++at) {
        const Colour was = vertices[at].col;
        vertices[at].col = IM_COL32(scaled(was >> IM_COL32_R_SHIFT, 1 - dimming, 26 * dimming),
                                    scaled(was >> IM_COL32_G_SHIFT, 1 - dimming, 30 * dimming),
                                    scaled(was >> IM_COL32_B_SHIFT, 1 - dimming, 56 * dimming),
                                    scaled(was >> IM_COL32_A_SHIFT, opacity, 0));
    }
}

void paint_labels(const Rules& rules, const Grid& grid) {
    if (grid.side() < px(22)) return;
    const Ink ink{blend(kDim, kText, 0.6F),
                  {Face::Bold, grid.side() >= px(32) ? 14.0F : 12.0F},
                  Align::Centre};
    for (const Place place : rules.places) {
        const Box box = grid.box(place);
        if (row_of(place) == rules.rows - 1) {
            paint_text(centred(shifted(box, {0, 0.64F * grid.side() + px(6)}), {px(18), px(14)}),
                       place_name(place).substr(0, 1), ink);
        }
        if (column_of(place) == 0) {
            paint_text(centred(shifted(box, {-0.6F * grid.side() - px(7), 0}), {px(18), px(14)}),
                       place_name(place).substr(1), ink);
        }
    }
}

}  // namespace

float float_depth(float progress) {
    const float left = 1 - progress;
    return 1.3F * left * std::exp(-3.5F * progress) * std::cos(4.5F * IM_PI * progress);
}

Grid::Grid(const Rules& rules, const Box& space) {
    const ImVec2 tiles{static_cast<float>(rules.columns), static_cast<float>(rules.rows)};
    const ImVec2 room = space.GetSize() / (tiles + ImVec2{2 * kMargin, 2 * kMargin});
    side_ = std::max(1.0F, std::floor(std::min(room.x, room.y)));
    whole_ = centred(space, tiles * side_);
    whole_.Translate(ImFloor(ImVec2{0.15F, -0.2F} * side_));
}

Box Grid::box(Place place) const {
    const ImVec2 corner =
        whole_.Min +
        ImVec2{static_cast<float>(column_of(place)), static_cast<float>(row_of(place))} * side_;
    return {corner, corner + ImVec2{side_, side_}};
}

Place Grid::place_under(ImVec2 point) const {
    if (!whole_.Contains(point)) return kNowhere;
    const ImVec2 tiles = (point - whole_.Min) / side_;
    return place_at(static_cast<int>(tiles.x), static_cast<int>(tiles.y));
}

void Landscape::follow(const View& view, Scene& scene) {
    const State& now = view.known;
    if (view_) {
        const State& was = view_->known;
        const bool same_eyes = view_->fogged == view.fogged || now.phase == Phase::Over;
        const int turns = now.turn - was.turn;
        if (turns < 0 || turns > 1 || !now.mapped()) {
            *this = {};
        } else if (was.mapped() && same_eyes) {
            note_changes(was, now, scene);
        }
    }
    view_ = view;
}

void Landscape::note_changes(const State& was, const State& now, Scene& scene) {
    bool struck = false;
    for (Place place = 0; place < kPlaces; ++place) {
        const Tile& before = was.map[place];
        const Tile& after = now.map[place];
        if (before.land == Land::Fog ? after.land != Land::Fog : after.seen && !before.seen) {
            // They rise in a ripple that spreads from the king.
            const double ripple = 0.03 * steps_between(place, now.king) + 0.1 * speckle(place, 8);
            times_[place].uncovered = scene.now + (scene.still ? 0 : ripple);
        } else if (before.disaster != after.disaster || before.unit != after.unit) {
            times_[place].changed = scene.now;
        }
        struck = struck || (before.open() && before.land != Land::Fog && !after.open());
    }
    if (was.king != now.king) {
        came_from_ = was.king;
        marched_at_ = scene.now;
        scene.cues.push_back(now.gold > was.gold && now.turn == was.turn ? Cue::Gain : Cue::Place);
    }
    if (now.hearts < was.hearts) {
        wounded_at_ = scene.now;
        scene.cues.push_back(Cue::Loss);
    }
    if (struck) scene.cues.push_back(Cue::Horn);
    if (now.summoned != was.summoned) scene.cues.push_back(Cue::Flag);
    if (now.ending != was.ending) ended_at_ = scene.now;
}

void Landscape::paint_tile(const Rules& rules, const Grid& grid, Place place, bool veiled,
                           Scene& scene) const {
    const Tile& tile = view_->known.map[place];
    const float risen = scene.progress(times_[place].uncovered, kFloatSeconds);
    const Box box = shifted(grid.box(place), {0, float_depth(risen) * grid.side()});
    const int first = ImGui::GetWindowDrawList()->VtxBuffer.Size;
    paint_land(grown(box, 1), tile.land, place);
    if (place == rules.castle()) paint_castle(grown(box, 1));
    if (veiled && !tile.seen) tint_from(first, 0.45F, 1);

    const float landed = ease_out(scene.progress(times_[place].changed, 0.4));
    paint_unit(grown(box, 0.85F * (0.3F + 0.7F * landed)), tile.unit);
    paint_disaster(grown(box, 0.3F + 0.7F * landed), tile.disaster);
    const Sketch sketch = grown(box, 1);
    if (landed < 1)
        sketch.ring({0.5F, 0.5F}, 0.3F + 0.6F * landed, faded(kText, 1 - landed), 0.06F);
    if (tile.lasts > 0 && grid.side() >= px(28)) {
        sketch.disc({0.82F, 0.8F}, px(7) / grid.side(), kNight);
        paint_text(around(sketch.at({0.82F, 0.8F}), {px(14), px(14)}), std::to_string(tile.lasts),
                   {kText, {Face::Bold, 11}, Align::Centre});
    }
    if (risen < 1) tint_from(first, 0, std::min(1.0F, 9 * risen));
}

void Landscape::paint_tiles(const Rules& rules, const Grid& grid, bool veiled, Scene& scene) const {
    const Map& map = view_->known.map;
    const Box sky = inset(grid.whole(), -0.1F * grid.side(), -0.15F * grid.side());
    fill(sky, kNight);
    if (view_->fogged) {
        const Clip clip(sky);
        for (const Place place : rules.places) paint_fog(grown(grid.box(place), 1), place);
    }
    paint_labels(rules, grid);
    for (const Place place : rules.places) {
        if (map[place].land != Land::Fog) paint_tile(rules, grid, place, veiled, scene);
    }
}

void Landscape::paint_figures(const Rules& rules, const Grid& grid, Scene& scene) const {
    const State& state = view_->known;
    paint_haven(grown(grid.box(rules.haven()), 1.1F));
    const float marched = scene.progress(marched_at_, kMarchSeconds);
    Box box = grid.box(state.king);
    box.Translate((grid.box(came_from_).Min - box.Min) * (1 - marched));
    const Sketch ground = grown(box, 1);
    ground.oval({0.5F, 0.82F}, {0.52F, 0.2F}, faded(kText, 0.75F));
    box.TranslateY(-0.25F * grid.side() * std::abs(std::sin(2 * IM_PI * marched)));
    const int first = ImGui::GetWindowDrawList()->VtxBuffer.Size;
    paint_king(grown(box, 1.25F));
    if (state.ending == Ending::Slain) tint_from(first, 0.6F, 1);
    if (const float hurt = scene.progress(wounded_at_, 1.1); hurt < 1) {
        ground.disc({0.5F, 0.4F}, 0.6F + hurt, faded(kHeart, 0.5F * (1 - hurt)));
        paint_life(grown(shifted(box, {0, -(0.6F + hurt) * grid.side()}), 0.7F),
                   faded(kHeart, 1 - hurt));
    }
}

}  // namespace borough::ui::kings_flight_board
