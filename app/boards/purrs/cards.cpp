#include <fmt/format.h>

#include <array>
#include <cmath>

#include "app/boards/purrs/parts.h"
#include "app/ui/art.h"

namespace borough::ui::purrs_board {
namespace {

void paint_swirl(const Sketch& pen, Colour colour) {
    std::array<ImVec2, 36> points;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const auto step = static_cast<float>(at);
        points[at] =
            ImVec2{std::sin(0.36F * step), -std::cos(0.36F * step)} * (0.06F + 0.025F * step);
    }
    pen.line(points, colour, 0.2F);
}

/// Paper, unless the card is too pale for it to show.
Colour ink_on(std::uint32_t colour) {
    return (colour >> 8U & 0xFFU) > 0xD0 ? kPencil : kPaper;
}

void paint_symbol(Symbol symbol, ImVec2 centre, float radius, Colour colour, Colour behind) {
    const Sketch pen(centre, radius);
    switch (symbol) {
        case Symbol::Sword:
            pen.shape(
                {{0.9F, -0.9F}, {0.78F, -0.48F}, {-0.22F, 0.5F}, {-0.5F, 0.22F}, {0.48F, -0.78F}},
                colour);
            pen.line({{-0.74F, 0.04F}, {-0.04F, 0.74F}}, colour, 0.2F);
            pen.line({{-0.4F, 0.4F}, {-0.76F, 0.76F}}, colour, 0.2F);
            pen.disc({-0.78F, 0.78F}, 0.16F, colour);
            break;
        case Symbol::Paw:
            pen.oval({0, 0.45F}, {0.56F, 0.38F}, colour);
            pen.disc({0, 0.25F}, 0.35F, colour);
            for (const ImVec2 toe :
                 {ImVec2{-0.72F, -0.1F}, {-0.28F, -0.55F}, {0.28F, -0.55F}, {0.72F, -0.1F}})
                pen.oval(toe, {0.21F, 0.28F}, colour);
            break;
        case Symbol::Shield:
            pen.mirrored({{0, -0.92F}, {0.76F, -0.66F}, {0.72F, 0.15F}, {0.45F, 0.62F}, {0, 0.96F}},
                         colour);
            pen.shape({{0, -0.66F}, {0.54F, -0.48F}, {0.51F, 0.1F}, {0.3F, 0.46F}, {0, 0.69F}},
                      behind);
            break;
        case Symbol::Moon:
            pen.disc({0, 0}, 0.86F, colour);
            pen.disc({0.36F, -0.2F}, 0.66F, behind);
            pen.disc({0.5F, -0.25F}, 0.13F, colour);
            break;
        case Symbol::Swirl: paint_swirl(pen, colour); break;
        case Symbol::Star: paint_star(pen, colour); break;
        case Symbol::Fish:
            pen.oval({-0.22F, 0}, {0.7F, 0.44F}, colour);
            pen.shape({{0.3F, 0}, {0.92F, -0.48F}, {0.92F, 0.48F}}, colour);
            pen.disc({-0.56F, -0.1F}, 0.09F, behind);
            break;
        case Symbol::Yarn:
            pen.disc({-0.1F, -0.05F}, 0.76F, colour);
            for (const float y : {-0.3F, 0.0F, 0.3F})
                pen.line({{-0.86F, y + 0.1F}, {-0.1F, y - 0.18F}, {0.66F, y - 0.2F}}, behind,
                         0.08F);
            pen.line({{0, 0.66F}, {0.6F, 0.8F}, {0.95F, 0.55F}}, colour, 0.1F);
            break;
        case Symbol::Bolt: paint_bolt(pen, colour); break;
    }
}

}  // namespace

std::vector<int> cards_at_hand(const Context& context) {
    std::vector<int> cards;
    for (int card = 0; card < context.content.kinds(); ++card) {
        if (context.game.has_won(card, context.run.cat) || context.run.deck[card] > 0)
            cards.push_back(card);
    }
    return cards;
}

void paint_chip(const Card& card, const Box& box) {
    const float side = std::min(box.GetWidth(), box.GetHeight());
    if (side <= 0) return;
    fill(centred(box, {side, side}), rgb(card.colour), side * 0.22F);
    paint_symbol(card.symbol, centred(box, {side, side}).GetCenter(), side * 0.36F,
                 ink_on(card.colour), rgb(card.colour));
}

void paint_card(const Context& context, int card, const Box& box) {
    const Card& about = context.content.cards[card];
    const Colour colour = rgb(about.colour);
    const float rounding = std::min(px(9), box.GetHeight() / 7);
    fill({box.Min + ImVec2{0, px(2)}, box.Max + ImVec2{0, px(2)}}, faded(kBackdrop, 0.45F),
         rounding);
    fill(box, kPaper, rounding);
    Box face = inset(box, rounding / 2, rounding / 2);
    if (box.GetHeight() < px(52)) {
        paint_chip(about, cut_left(face, std::min(face.GetHeight(), face.GetWidth() * 0.3F)));
        paint_text(face, about.name, {kPencil, context.bold(16), Align::Centre});
        return;
    }
    if (box.GetHeight() >= px(104) && box.GetWidth() >= px(88)) {
        const Box line = cut_bottom(face, px(std::max(17.0F, 20 * context.zoom)));
        const Font font = context.font(13);
        FixedList<int, kMostCards> beaten;
        for (const int other : context.content.cat_cards) {
            if (context.content.edge(card, other) > 0) beaten.push_back(other);
        }
        const float label = measure("beats ", font).x + px(2);
        const auto chips = static_cast<float>(beaten.size());
        const float step =
            std::min(line.GetHeight() + px(2), (line.GetWidth() - label) / std::max(chips, 1.0F));
        Box row = centred(line, {label + step * chips, line.GetHeight()});
        if (!beaten.empty())
            paint_text(cut_left(row, label), "beats", {blend(kPencil, kPaper, 0.3F), font});
        for (const int other : beaten)
            paint_chip(context.content.cards[other], inset(cut_left(row, step), px(1), 0));
    }
    const Font name = context.bold(box.GetHeight() >= px(120) ? 19 : 15);
    paint_text(cut_bottom(face, px(name.size * 1.4F)), about.name, {kPencil, name, Align::Centre});
    fill(face, colour, rounding * 0.6F);
    const float radius = std::min(face.GetWidth(), face.GetHeight()) * 0.46F;
    const Colour halo = blend(colour, kPencil, 0.16F);
    Sketch(face.GetCenter(), radius).disc({0, 0}, 1, halo);
    paint_symbol(about.symbol, face.GetCenter(), radius * 0.72F, ink_on(about.colour), halo);
}

std::string card_help(const Content& content, int card) {
    const Card& about = content.cards[card];
    std::string help = about.name + ". " + about.text;
    for (const int other : content.cat_cards) {
        help += fmt::format("\nAgainst {}: deals {}, takes {}", content.cards[other].name,
                            content.damage(card, other), content.damage(other, card));
    }
    return help;
}

}  // namespace borough::ui::purrs_board
