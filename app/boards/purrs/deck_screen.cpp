#include "app/boards/purrs/parts.h"

#include <fmt/format.h>

#include "app/boards/purrs/cat_art.h"
#include "app/ui/widgets.h"

namespace borough::ui::purrs_board {
namespace {

/// One stripe for each card.
void paint_stripes(const Content& content, const Counts& cards, Box box) {
    const float step = box.GetWidth() / static_cast<float>(total(cards));
    for (int card = 0; card < content.kinds(); ++card) {
        for (int copy = 0; copy < cards[card]; ++copy)
            fill(inset(cut_left(box, step), step * 0.08F, 0), rgb(content.cards[card].colour),
                 px(2));
    }
}

void draw_prebuilt(const Context& context, int number, const Box& box) {
    const Deck& deck = context.content.decks[number];
    const Move move = make_move(Verb::Deck, number);
    const bool open = context.game.unlocked(number, context.run.cat);
    const bool chosen = number == context.run.prebuilt;
    const std::string lock = open ? "" : "Beat " + context.content.cats[deck.after].name;
    const IdScope scope(number);
    if (hot_spot("Deck " + deck.name, box)) context.play_if_allowed(move);
    const char* use = chosen ? "A click undoes your changes." : "Key D takes the next deck.";
    tooltip(fmt::format("{}. {}\n{}.\n{}", deck.name, deck.text,
                        card_counts(context.content, deck.cards),
                        open ? use : lock + " to unlock it."));
    fill(box, chosen || (ImGui::IsItemHovered() && context.may(move)) ? kHovered : kRaised);
    if (chosen) outline(inset(box, 1, 1), kForced, px(kRounding), px(2));
    Box inside = inset(box, context.size(10), box.GetHeight() * 0.13F);
    if (box.GetHeight() >= px(36)) {
        const Box lower = cut_bottom(inside, inside.GetHeight() * 0.42F);
        if (open)
            paint_stripes(context.content, chosen ? context.run.deck : deck.cards,
                          inset(lower, 0, px(1)));
        paint_text(lower, lock, {blend(kMuted, kDim, 0.6F), context.font(13)});
    }
    const bool fresh = open && deck.after != kNone && deck.after + 1 == context.run.cat;
    if (fresh && inside.GetWidth() >= px(100))
        cut_right(inside, paint_text(inside, "NEW", {kGood, context.bold(12), Align::Right}));
    paint_text(inside, deck.name, {open ? kText : blend(kMuted, kDim, 0.6F), context.bold(16)});
    paint_hint(context, box, move);
}

void draw_prebuilts(const Context& context, Box box) {
    const int decks = context.content.deck_ids.size();
    const float step = box.GetWidth() / static_cast<float>(decks);
    for (int deck = 0; deck < decks; ++deck)
        draw_prebuilt(context, deck, inset(cut_left(box, step), px(3), 0));
    if (!hotkey(ImGuiKey_D)) return;
    int next = (context.run.prebuilt + 1) % decks;
    while (!context.game.unlocked(next, context.run.cat)) next = (next + 1) % decks;
    context.play_if_allowed(make_move(Verb::Deck, next));
}

void draw_change(const Context& context, Verb verb, int card, const Box& box) {
    const Move move = make_move(verb, card);
    const bool adds = verb == Verb::Add;
    const std::string label = (adds ? "Put in " : "Take out ") + context.content.cards[card].name;
    if (hot_spot(label, box) || number_key(card, adds ? ImGuiMod_None : ImGuiMod_Shift))
        context.play_if_allowed(move);
    const std::string key = number_key_name(card);
    const char* refusal = context.game.refusal(context.run, move);
    tooltip(refusal != nullptr
                ? capitalised(refusal) + "."
                : label + (key.empty() ? "."
                                       : fmt::format(". Key {}{}.", adds ? "" : "Shift + ", key)));
    const bool live = context.may(move);
    fill(box, live ? (ImGui::IsItemHovered() ? kAccent : kMuted) : kRaised, box.GetHeight() / 2);
    paint_icon(adds ? Icon::Plus : Icon::Minus, box.GetCenter(), live ? kText : kMuted,
               box.GetHeight() * 0.42F);
    paint_hint(context, box, move);
}

void draw_copies(const Context& context, int card, Box row) {
    const float side = std::min(row.GetHeight(), row.GetWidth() * 0.3F);
    draw_change(context, Verb::Drop, card, centred(cut_left(row, side), {side, side}));
    draw_change(context, Verb::Add, card, centred(cut_right(row, side), {side, side}));
    const int extra =
        context.run.deck[card] - context.content.decks[context.run.prebuilt].cards[card];
    paint_text(
        row, fmt::format("×{}", context.run.deck[card]),
        {extra == 0 ? kText : (extra > 0 ? kGood : kDanger), context.bold(20), Align::Centre});
}

int draw_cards(const Context& context, Box box) {
    const std::vector<int> cards = cards_at_hand(context);
    const auto kinds = static_cast<float>(cards.size());
    const float step = std::min(box.GetWidth() / kinds, std::max(px(120), context.size(156)));
    box = centred(box, {step * kinds, box.GetHeight()});
    int hovered = kNone;
    for (const int card : cards) {
        const IdScope scope(card);
        Box column = inset(cut_left(box, step), step * 0.07F, 0);
        if (ImGui::IsWindowHovered() && column.Contains(ImGui::GetMousePos())) hovered = card;
        draw_copies(context, card,
                    cut_bottom(column, std::max(px(22), context.size(30)), context.size(7)));
        paint_card(context, card, column);
        if (context.run.deck[card] == 0) fill(column, faded(kPanel, 0.6F));
        if (const int after = context.content.cards[card].after;
            after != kNone && after + 1 == context.run.cat)
            paint_tag({column.GetCenter().x, column.Min.y + px(2)}, "NEW", kGood, kBackdrop);
        tooltip(column, card_help(context.content, card));
    }
    return hovered;
}

/// In place of the stage, where there is no room for it.
void paint_next_cat(const Context& context, Box box) {
    const Box face = cut_left(box, box.GetHeight() * 1.3F);
    paint_face(context.cat().looks, face.GetCenter(), face.GetHeight() * 0.36F);
    paint_text(box,
               fmt::format("{}, {} HP, favours {}", context.cat().name, context.run.fight.cat_hp,
                           context.content.cards[context.cat().favourite].name),
               {kText, context.bold(16)});
}

}  // namespace

int draw_deck_screen(const Context& context, Box box) {
    const Run& run = context.run;
    const float gap = context.size(8);
    const bool staged = box.GetHeight() >= px(300);
    Box foot = cut_bottom(box, std::max(px(24), context.size(38)), gap);
    const Box cards = cut_bottom(box, box.GetHeight() * (staged ? 0.29F : 0.45F), gap);
    const Box prebuilts =
        cut_bottom(box, std::max(px(staged ? 38 : 22), context.size(staged ? 54 : 36)), gap);
    if ((run.seen.size > 0 || context.view.pattern.length > 0) && box.GetHeight() >= px(46)) {
        paint_notebook(context, cut_bottom(box, std::max(px(22), context.size(34)), gap / 2));
    }
    if (box.GetHeight() >= px(70)) {
        paint_stage(context, box);
    } else {
        paint_next_cat(context, centred(box, {box.GetWidth(), std::min(box.GetHeight(), px(36))}));
    }
    draw_prebuilts(context, prebuilts);
    const int hovered = draw_cards(context, cards);
    draw_onward(context, inset(cut_right(foot, context.size(190)), px(3), px(1)), "Fight!",
                Verb::Fight);
    const auto left = [&](int used) {
        const int swaps = context.game.rules().swaps - used;
        return swaps > 0 ? fmt::format("up to {}", swaps) : "no more";
    };
    cut_left(foot, px(4));
    cut_left(foot, paint_text(foot, counted(total(run.deck), "card"), {kText, context.bold(17)}) +
                       px(12));
    paint_text(foot,
               fmt::format("To put in: {}  ·  To take out: {}", left(context.game.put_in(run)),
                           left(context.game.taken_out(run))),
               {kDim, context.font(15)});
    tooltip(foot,
            "Your changes to the prebuilt deck. A small deck draws its best cards sooner, and "
            "a large one lasts longer.");
    return hovered;
}

}  // namespace borough::ui::purrs_board
