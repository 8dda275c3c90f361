#include "app/boards/purrs/parts.h"

#include <fmt/format.h>

#include "app/ui/widgets.h"

namespace borough::ui::purrs_board {
namespace {

/// A turn on which the cat has not been seen yet.
void paint_blank(const Context& context, const Box& chip, int turn, bool is_next) {
    fill(chip, kHovered, chip.GetWidth() * 0.22F);
    if (is_next) {
        paint_text(chip, "?", {kText, context.bold(17), Align::Centre});
    } else if (chip.GetWidth() >= px(16)) {
        paint_text(chip, std::to_string(turn + 1),
                   {blend(kMuted, kDim, 0.5F), context.bold(12), Align::Centre});
    }
}

}  // namespace

void paint_notebook(const Context& context, Box box) {
    const Run& run = context.run;
    const Pattern& pattern = context.view.pattern;
    const bool whole = pattern.length > 0;
    fill(box, kWell);
    box = inset(box, px(6), box.GetHeight() * 0.08F);
    const Box label = cut_left(box, std::max(px(56), context.size(66)));
    paint_text(label, whole ? "PATTERN" : "SEEN",
               {whole ? kForced : kDim, context.bold(12.5F), Align::Centre});
    tooltip(label,
            whole ? "The cat's whole pattern, which the player is not shown. The ring is on "
                    "the card that it plays next."
                  : "What this cat has played on each turn. It follows a pattern, which starts "
                    "afresh in every fight. You have one turn for each card of your deck.");
    const int slots = whole ? pattern.length : std::max(run.seen.size, total(run.deck));
    const int next = whole ? run.fight.turn % pattern.length : run.fight.turn;
    const float step = std::min(box.GetWidth() / static_cast<float>(slots), context.size(64));
    const bool named = box.GetHeight() >= px(38) && step >= px(44);
    for (int turn = 0; turn < slots; ++turn) {
        Box slot = cut_left(box, step);
        const bool known = whole || turn < run.seen.size;
        const Card& card =
            context.content.cards[whole ? pattern.cards[turn] : run.seen.cards[turn]];
        tooltip(slot, fmt::format("Turn {}: {}", turn + 1, known ? card.name : "not seen yet"));
        const Box name = cut_bottom(slot, named ? px(15) : 0);
        const float side = std::min(slot.GetWidth() - px(3), slot.GetHeight());
        const Box chip = centred(slot, {side, side});
        const bool is_next = turn == next && run.phase < Phase::Win;
        if (known) {
            paint_chip(card, chip);
            if (named) paint_text(name, card.name, {kDim, {Face::Regular, 12}, Align::Centre});
        } else {
            paint_blank(context, chip, turn, is_next);
        }
        if (is_next) outline(inset(chip, -px(1), -px(1)), kText, side * 0.25F, px(2));
    }
}

}  // namespace borough::ui::purrs_board
