#include "app/boards/purrs/parts.h"

#include <fmt/format.h>

#include "app/ui/art.h"
#include "app/ui/widgets.h"

namespace borough::ui::purrs_board {
namespace {

void paint_pile(const Context& context, const Box& box) {
    const Counts& pile = context.run.fight.pile;
    const int left = total(pile);
    const Colour back = rgb(0x55467E);
    tooltip(box,
            fmt::format("Still to draw: {}. You lose when your last card is played and the cat "
                        "still stands.",
                        card_counts(context.content, pile)));
    if (left == 0) outline(box, kDanger, px(8));
    for (int layer = std::min(3, (left + 2) / 3) - 1; layer >= 0; --layer) {
        Box card = box;
        card.Translate(ImVec2{-px(2), px(2)} * static_cast<float>(layer));
        fill(card, back, px(8));
        outline(card, blend(back, kPaper, 0.5F), px(8));
    }
    Box face = inset(box, px(3), box.GetHeight() * 0.1F);
    if (box.GetHeight() >= px(56))
        paint_text(cut_bottom(face, px(18)), "to draw", {kText, context.font(13), Align::Centre});
    paint_text(face, std::to_string(left),
               {left <= 2 ? kDanger : kText, context.bold(30), Align::Centre});
}

/// Returns whether the mouse is on it.
bool draw_held_card(const Context& context, int card, Box box) {
    const Move move = make_move(Verb::Play, card);
    if (hot_spot("Play " + context.content.cards[card].name, box)) context.play_if_allowed(move);
    const bool hovered = ImGui::IsItemHovered();
    tooltip(card_help(context.content, card));
    if (hovered && context.may(move)) box.TranslateY(-context.size(6));
    paint_card(context, card, box);
    if (box.GetHeight() >= px(70))
        paint_key({box.Min + ImVec2{px(5), px(6)}, box.Min + ImVec2{px(43), px(24)}},
                  number_key_name(card));
    paint_hint(context, box, move);
    return hovered;
}

}  // namespace

int draw_hand(const Context& context, Box box) {
    const Counts& hand = context.run.fight.hand;
    const Box pile = cut_left(box, std::max(px(52), context.size(92)));
    paint_pile(context, centred(pile, {pile.GetWidth() - px(10),
                                       std::min(pile.GetHeight() - px(6), context.size(112))}));
    // Room is kept for the cards about to be drawn, so that the hand does not jump.
    const int refilled =
        std::min(context.game.rules().hand, total(hand) + total(context.run.fight.pile));
    const auto held = static_cast<float>(std::max({1, total(hand), refilled}));
    const float step = std::min(box.GetWidth() / held, std::max(px(112), context.size(140)));
    // Under the middle of the stage, if the pile leaves room.
    cut_left(box, std::max(0.0F, (box.GetWidth() - pile.GetWidth() - step * held) / 2));
    int hovered = kNone;
    for (int card = 0; card < context.content.kinds(); ++card) {
        if (number_key(card)) context.play_if_allowed(make_move(Verb::Play, card));
        for (int copy = 0; copy < hand[card]; ++copy) {
            const IdScope scope(card * kLargestHand + copy);
            Box place = inset(cut_left(box, step), context.size(5), px(2));
            const bool is_new = card == context.motion.drawn && copy + 1 == hand[card];
            const float arrived = context.motion.entrance * (is_new ? context.motion.clash : 1);
            place.TranslateX((pile.Min.x - place.Min.x) * (1 - ease_out(arrived * 2)));
            if (draw_held_card(context, card, place)) hovered = card;
        }
    }
    return hovered;
}

}  // namespace borough::ui::purrs_board
