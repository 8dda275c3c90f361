#include "app/boards/purrs/deck_screen.h"

#include <fmt/format.h>

#include "app/boards/purrs/cards.h"
#include "app/boards/purrs/cat_art.h"
#include "app/boards/purrs/controls.h"
#include "app/boards/purrs/panels.h"
#include "app/boards/purrs/stage.h"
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

void draw_prebuilt(const Bout& bout, int number, const Box& box) {
    const Deck& deck = bout.content.decks[number];
    const Move move = make_move(Verb::Deck, number);
    const bool open = bout.game.unlocked(number, bout.run.cat);
    const bool chosen = number == bout.run.prebuilt;
    const std::string lock = open ? "" : "Beat " + bout.content.cats[deck.after].name;
    const IdScope scope(number);
    if (hot_spot("Deck " + deck.name, box)) bout.play(move);
    const char* use = chosen ? "A click undoes your changes." : "Key D takes the next deck.";
    tooltip(fmt::format("{}. {}\n{}.\n{}", deck.name, deck.text,
                        card_counts(bout.content, deck.cards),
                        open ? use : lock + " to unlock it."));
    fill(box, chosen || (ImGui::IsItemHovered() && bout.may(move)) ? kHovered : kRaised);
    if (chosen) outline(inset(box, 1, 1), kForced, px(kRounding), px(2));
    Box inside = inset(box, bout.size(10), box.GetHeight() * 0.13F);
    if (box.GetHeight() >= px(36)) {
        const Box lower = cut_bottom(inside, inside.GetHeight() * 0.42F);
        if (open)
            paint_stripes(bout.content, chosen ? bout.run.deck : deck.cards,
                          inset(lower, 0, px(1)));
        paint_text(lower, lock, {blend(kMuted, kDim, 0.6F), bout.font(13)});
    }
    const bool fresh = open && deck.after != kNone && deck.after + 1 == bout.run.cat;
    if (fresh && inside.GetWidth() >= px(100))
        cut_right(inside, paint_text(inside, "NEW", {kGood, bout.bold(12), Align::Right}));
    paint_text(inside, deck.name, {open ? kText : blend(kMuted, kDim, 0.6F), bout.bold(16)});
    paint_hint(bout, box, move);
}

void draw_prebuilts(const Bout& bout, Box box) {
    const int decks = bout.content.deck_ids.size();
    const float step = box.GetWidth() / static_cast<float>(decks);
    for (int deck = 0; deck < decks; ++deck)
        draw_prebuilt(bout, deck, inset(cut_left(box, step), px(3), 0));
    if (!hotkey(ImGuiKey_D)) return;
    int next = (bout.run.prebuilt + 1) % decks;
    while (!bout.game.unlocked(next, bout.run.cat)) next = (next + 1) % decks;
    bout.play(make_move(Verb::Deck, next));
}

void draw_change(const Bout& bout, Verb verb, int card, const Box& box) {
    const Move move = make_move(verb, card);
    const bool adds = verb == Verb::Add;
    const std::string label = (adds ? "Put in " : "Take out ") + bout.content.cards[card].name;
    if (hot_spot(label, box) || number_key(card, adds ? ImGuiMod_None : ImGuiMod_Shift))
        bout.play(move);
    const char* refusal = bout.game.refusal(bout.run, move);
    tooltip(refusal != nullptr
                ? capitalised(refusal) + "."
                : fmt::format("{}. Key {}{}.", label, adds ? "" : "Shift + ", card + 1));
    const bool live = bout.may(move);
    fill(box, live ? (ImGui::IsItemHovered() ? kAccent : kMuted) : kRaised, box.GetHeight() / 2);
    paint_icon(adds ? Icon::Plus : Icon::Minus, box.GetCenter(), live ? kText : kMuted,
               box.GetHeight() * 0.42F);
    paint_hint(bout, box, move);
}

void draw_copies(const Bout& bout, int card, Box row) {
    const float side = std::min(row.GetHeight(), row.GetWidth() * 0.3F);
    draw_change(bout, Verb::Drop, card, centred(cut_left(row, side), {side, side}));
    draw_change(bout, Verb::Add, card, centred(cut_right(row, side), {side, side}));
    const int extra = bout.run.deck[card] - bout.content.decks[bout.run.prebuilt].cards[card];
    paint_text(row, fmt::format("×{}", bout.run.deck[card]),
               {extra == 0 ? kText : (extra > 0 ? kGood : kDanger), bout.bold(20), Align::Centre});
}

int draw_cards(const Bout& bout, Box box) {
    const auto kinds = static_cast<float>(bout.content.kinds());
    const float step = std::min(box.GetWidth() / kinds, std::max(px(120), bout.size(156)));
    box = centred(box, {step * kinds, box.GetHeight()});
    int hovered = kNone;
    for (int card = 0; card < bout.content.kinds(); ++card) {
        const IdScope scope(card);
        Box column = inset(cut_left(box, step), step * 0.07F, 0);
        if (ImGui::IsWindowHovered() && column.Contains(ImGui::GetMousePos())) hovered = card;
        draw_copies(bout, card, cut_bottom(column, std::max(px(22), bout.size(30))));
        cut_bottom(column, bout.size(7));
        paint_card(bout, card, column);
        if (bout.run.deck[card] == 0) fill(column, faded(kPanel, 0.6F));
        tooltip(column, card_help(bout.content, card));
    }
    return hovered;
}

/// In place of the stage, where there is no room for it.
void paint_next_cat(const Bout& bout, Box box) {
    const Box face = cut_left(box, box.GetHeight() * 1.3F);
    paint_face(bout.cat().looks, face.GetCenter(), face.GetHeight() * 0.36F);
    paint_text(box,
               fmt::format("{}, {} HP, favours {}", bout.cat().name, bout.run.fight.cat_hp,
                           bout.content.cards[bout.cat().favourite].name),
               {kText, bout.bold(16)});
}

}  // namespace

int draw_deck_screen(const Bout& bout, Box box) {
    const Run& run = bout.run;
    const float gap = bout.size(8);
    const bool staged = box.GetHeight() >= px(300);
    Box foot = cut_bottom(box, std::max(px(24), bout.size(38)));
    cut_bottom(box, gap);
    const Box cards = cut_bottom(box, box.GetHeight() * (staged ? 0.29F : 0.45F));
    cut_bottom(box, gap);
    const Box prebuilts =
        cut_bottom(box, std::max(px(staged ? 38 : 22), bout.size(staged ? 54 : 36)));
    cut_bottom(box, gap);
    if ((run.seen.size > 0 || bout.view.pattern.length > 0) && box.GetHeight() >= px(46)) {
        paint_notebook(bout, cut_bottom(box, std::max(px(22), bout.size(34))));
        cut_bottom(box, gap / 2);
    }
    if (box.GetHeight() >= px(70)) {
        paint_stage(bout, box);
    } else {
        paint_next_cat(bout, centred(box, {box.GetWidth(), std::min(box.GetHeight(), px(36))}));
    }
    draw_prebuilts(bout, prebuilts);
    const int hovered = draw_cards(bout, cards);
    draw_onward(bout, inset(cut_right(foot, bout.size(190)), px(3), px(1)), "Fight!", Verb::Fight);
    const int swaps = bout.game.rules().swaps;
    cut_left(foot, px(4));
    cut_left(foot,
             paint_text(foot, counted(total(run.deck), "card"), {kText, bout.bold(17)}) + px(12));
    paint_text(foot,
               fmt::format("Put in {} of {}  ·  Taken out {} of {}", bout.game.put_in(run), swaps,
                           bout.game.taken_out(run), swaps),
               {kDim, bout.font(15)});
    tooltip(foot,
            "Your changes to the prebuilt deck. A small deck draws its best cards sooner, and "
            "a large one lasts longer.");
    return hovered;
}

}  // namespace borough::ui::purrs_board
