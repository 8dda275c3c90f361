#include "app/boards/share_wars/city.h"

#include <fmt/format.h>

#include <cmath>

#include "app/boards/share_wars/parts.h"
#include "app/ui/widgets.h"

namespace borough::ui::share_wars_board {
namespace {

using namespace shares;

constexpr double kRipple = 0.045;
constexpr double kDrop = 0.3;
constexpr float kSmallestNamed = 27;

void paint_cell(shares::Cell cell, const Box& box) {
    const float side = box.GetWidth();
    if (cell >= 0) {
        fill({box.Min + ImVec2{0, side * 0.1F}, box.Max + ImVec2{0, side * 0.05F}},
             blend(kBackdrop, firm_colour(cell), 0.5F), side * 0.18F);
        paint_firm_tile(cell, {box.Min, box.Max - ImVec2{0, side * 0.04F}});
    } else if (cell == kLoose) {
        fill(box, kDim, side * 0.18F);
        Sketch(box.GetCenter(), side * 0.2F).mirrored({{-1, 1}, {-1, -0.2F}, {0, -1.1F}}, kRaised);
    } else if (cell == kClosed) {
        paint_icon(Icon::Cross, box.GetCenter(), kMuted, side * 0.4F);
    }
}

void paint_coordinates(const Rules& rules, int tile, const Box& cell) {
    const std::string name = rules.tile_name(tile);
    const Ink ink{kDim, {Face::Regular, 11}, Align::Centre};
    const ImVec2 size{px(16), px(12)};
    const ImVec2 middle = cell.GetCenter();
    const float away = cell.GetWidth() / 2 + px(12);
    if (tile < rules.columns)
        paint_text(around(middle - ImVec2{0, away}, size), name.substr(1), ink);
    if (tile % rules.columns == 0)
        paint_text(around(middle - ImVec2{away, 0}, size), name.substr(0, 1), ink);
}

std::string story_of(const Context& context, int tile) {
    const shares::Cell cell = context.market.cells[tile];
    const std::string name = context.rules.tile_name(tile);
    if (cell >= 0) {
        const int size = context.market.firms[cell].size;
        return fmt::format("{}: {}, {} tiles at {} a share.{}", name, kFirmNames[cell], size,
                           money(price_of(context.rules, context.market, cell)),
                           size >= context.rules.safe_size ? " It is safe." : "");
    }
    return name + (cell == kLoose ? ": a loose tile. One beside it founds a corporation."
                                  : ": discarded, so it stays empty.");
}

}  // namespace

void City::follow(const Context& context) {
    const int columns = context.rules.columns;
    const int origin = std::max(context.market.last_tile(), 0);
    int changes = 0;
    for (int tile = 0; tile < context.rules.tiles(); ++tile) {
        Plot& plot = plots_[tile];
        if (plot.now == context.market.cells[tile]) continue;
        const int distance = std::abs(tile / columns - origin / columns) +
                             std::abs(tile % columns - origin % columns);
        // Only play is animated, and not a jump along the timeline.
        const bool moves =
            begun_ && (distance == 0 || (plot.now != kEmpty && context.market.cells[tile] >= 0));
        plot = {context.market.cells[tile], plot.now,
                context.scene.now + (moves && !context.scene.still ? kRipple * distance : -kDrop)};
        changes += moves ? 1 : 0;
    }
    if (changes > 0)
        context.scene.cues.push_back(changes > 1                                ? Cue::Gain
                                     : context.market.mover == context.holder() ? Cue::Place
                                                                                : Cue::Answer);
    begun_ = true;
}

void City::draw_empty(const Context& context, int tile, const Box& box, bool lit) const {
    const Seat owner = context.view.hands[tile];
    const std::string name = context.rules.tile_name(tile);
    const Font font{owner == context.holder() ? Face::Bold : Face::Regular,
                    std::min(14.0F, box.GetWidth() / px(2.3F))};
    if (owner != context.holder()) {
        if (font.size >= 10)
            paint_text(box, name, {owner >= 0 ? seat_colour(owner) : kMuted, font, Align::Centre});
        if (font.size < 10 && owner >= 0)
            paint_seat_mark(owner, box.GetCenter(), px(5), seat_colour(owner));
        tooltip(box, owner >= 0 ? fmt::format("{}: in {}'s hand.", name, kSeatNames[owner]) : name);
        return;
    }
    const Move move = context.move_for(tile);
    if (hot_spot("Tile " + name, box) && context.may(move)) context.play({move});
    tooltip(fmt::format("{}: {}.", name, context.game.effect_words(context.market, tile)));
    const Colour colour = context.scene.hinted(move)     ? kGood
                          : verb_of(move) == Verb::Place ? seat_colour(owner)
                                                         : kDanger;
    const float strength = context.may(move) ? 1 : 0.5F;
    fill(box,
         faded(colour,
               (lit || ImGui::IsItemHovered() || context.scene.hinted(move) ? 0.55F : 0.16F) *
                   strength),
         box.GetWidth() * 0.18F);
    outline(box, faded(colour, strength), box.GetWidth() * 0.18F, px(2));
    if (font.size >= 10) paint_text(box, name, {kText, font, Align::Centre});
}

void City::paint_plot(const Context& context, int tile, const Box& box) const {
    const Plot& plot = plots_[tile];
    const float landed = ease_out(context.scene.progress(plot.changed_at, kDrop));
    if (landed < 1) paint_cell(plot.before, box);
    if (landed > 0) {
        const float away = box.GetWidth() * (1 - landed) * (plot.before == kEmpty ? -0.35F : 0.45F);
        paint_cell(plot.now, inset(box, away, away));
    }
    tooltip(box, story_of(context, tile));
    if (context.market.phase == Phase::Merging && tile == context.market.last_tile())
        outline(inset(box, -px(2), -px(2)), kForced, box.GetWidth() * 0.2F, px(3));
    for (Seat seat = 0; seat < context.rules.players; ++seat) {
        if (context.market.purses[seat].last_tile != tile) continue;
        const ImVec2 corner = box.GetTR() + ImVec2{-1, 1} * box.GetWidth() * 0.1F;
        paint_seat_mark(seat, corner, box.GetWidth() * 0.46F, kBackdrop);
        paint_seat_mark(seat, corner, box.GetWidth() * 0.32F, seat_colour(seat));
    }
}

void City::draw(const Context& context, const Box& space, int lit) {
    follow(context);
    const ImVec2 shape{static_cast<float>(context.rules.columns),
                       static_cast<float>(context.rules.rows)};
    // Cells too small for their names get the rows and columns at the edge.
    const ImVec2 whole = (space.GetSize() - ImVec2{px(10), px(10)}) / shape;
    const float edge = std::min(whole.x, whole.y) < px(kSmallestNamed) ? px(12) : 0;
    const Box rest{space.Min + ImVec2{edge, edge}, space.Max};
    const ImVec2 room = (rest.GetSize() - ImVec2{px(10), px(10)}) / shape;
    const float pitch = std::max(4.0F, std::floor(std::min({room.x, room.y, px(84)})));
    const Box grid = centred(rest, shape * pitch);
    fill(inset(grid, -px(5), -px(5)), kBackdrop, px(10));
    const auto box_of = [&](int tile) {
        const int row = tile / context.rules.columns;
        const ImVec2 corner = grid.Min + ImVec2{static_cast<float>(tile % context.rules.columns),
                                                static_cast<float>(row)} *
                                             pitch;
        const float gap = std::max(1.0F, std::floor(pitch * 0.05F));
        return inset({corner, corner + ImVec2{pitch, pitch}}, gap, gap);
    };
    for (int tile = 0; tile < context.rules.tiles(); ++tile) {
        fill(box_of(tile), kPanel, pitch * 0.16F);
        if (edge > 0) paint_coordinates(context.rules, tile, box_of(tile));
        if (context.market.cells[tile] == kEmpty)
            draw_empty(context, tile, box_of(tile), tile == lit);
    }
    for (int tile = 0; tile < context.rules.tiles(); ++tile) {
        if (context.market.cells[tile] != kEmpty) paint_plot(context, tile, box_of(tile));
    }
}

}  // namespace borough::ui::share_wars_board
