#include "app/boards/purrs/parts.h"

#include <fmt/format.h>

#include "app/ui/widgets.h"

namespace borough::ui::purrs_board {
namespace {

/// A cell of the damage table that is this wide also shows the damage taken.
constexpr float kWideCell = 30;

void paint_cell(const Context& context, const Box& cell, int card, int against) {
    const Content& content = context.content;
    const int edge = content.edge(card, against);
    const float strength = std::min(0.6F, 0.12F + 0.13F * static_cast<float>(std::abs(edge)));
    fill(cell,
         edge == 0 ? kHovered : blend(kWell, edge > 0 ? rgb(0x3FB873) : rgb(0xE0504C), strength),
         px(3));
    const int dealt = content.damage(card, against);
    const int taken = content.damage(against, card);
    Box rest = cell;
    if (cell.GetWidth() >= px(kWideCell)) {
        rest = centred(cell, {px(28), cell.GetHeight()});
        paint_text(cut_right(rest, px(14)), fmt::format("/{}", taken),
                   {faded(kText, 0.65F), {Face::Regular, 12}});
    }
    paint_text(rest, std::to_string(dealt), {kText, context.bold(16), Align::Centre});
    tooltip(cell, fmt::format("Your {} against its {}: you deal {} and take {}.",
                              content.cards[card].name, content.cards[against].name, dealt, taken));
}

}  // namespace

void paint_damage_table(const Context& context, Box box, int lit) {
    const Content& content = context.content;
    fill(box, kWell);
    box = inset(box, context.size(8), context.size(6));
    const std::vector<int> rows = cards_at_hand(context);
    const auto kinds = static_cast<float>(content.cat_cards.size());
    const bool named = box.GetWidth() >= px(110 + 29 * kinds);
    const Box title = cut_top(box, std::max(px(16), context.size(22)));
    tooltip(title,
            "Each row is your card, and each column the cat's answer. Green is in your favour.");
    const float height = box.GetHeight() / static_cast<float>(rows.size() + 1);
    const float head =
        named ? box.GetWidth() * 0.34F : std::min(height, box.GetWidth() / (kinds + 1));
    const float width = (box.GetWidth() - head) / kinds;
    const bool both = width >= px(kWideCell + 3);
    paint_text(title, both ? "DAMAGE: DEAL / TAKE" : "DAMAGE DEALT", {kDim, context.bold(12.5F)});
    Box top = cut_top(box, height);
    const Box corner = cut_left(top, head);
    if (named)
        paint_text(inset(corner, px(4), 0), "Cat plays", {kDim, context.font(13), Align::Right});
    for (const int card : content.cat_cards) {
        const Box column = cut_left(top, width);
        paint_chip(content.cards[card], inset(column, px(2), px(2)));
        tooltip(column, "The cat plays " + content.cards[card].name + ".");
    }
    for (const int card : rows) {
        Box row = cut_top(box, height);
        if (card == lit) outline(row, kText, px(4));
        Box label = cut_left(row, head);
        tooltip(label, card_help(content, card));
        paint_chip(content.cards[card],
                   inset(cut_left(label, std::min(height, head)), px(2), px(2)));
        if (named)
            paint_text(inset(label, px(2), 0), content.cards[card].name, {kText, context.font(15)});
        for (const int against : content.cat_cards)
            paint_cell(context, inset(cut_left(row, width), px(1.5F), px(1.5F)), card, against);
    }
}

}  // namespace borough::ui::purrs_board
