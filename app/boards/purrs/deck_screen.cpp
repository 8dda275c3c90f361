#include "app/boards/purrs/deck_screen.h"

#include <fmt/format.h>

#include "app/boards/purrs/cards.h"
#include "app/boards/purrs/cat_art.h"
#include "app/boards/purrs/controls.h"
#include "app/boards/purrs/notebook.h"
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

void draw_prebuilt(const Desk& desk, int number, const Box& box) {
    const Deck& deck = desk.content.decks[number];
    const Move move = make_move(Verb::Deck, number);
    const bool open = desk.game.unlocked(number, desk.run.cat);
    const bool chosen = number == desk.run.prebuilt;
    const std::string lock = open ? "" : "Beat " + desk.content.cats[deck.after].name;
    const IdScope scope(number);
    if (hot_spot("Deck " + deck.name, box)) desk.play(move);
    const char* use = chosen ? "A click undoes your changes." : "Key D takes the next deck.";
    tooltip(fmt::format("{}. {}\n{}.\n{}", deck.name, deck.text,
                        card_counts(desk.content, deck.cards),
                        open ? use : lock + " to unlock it."));
    fill(box, chosen || (ImGui::IsItemHovered() && desk.may(move)) ? kHovered : kRaised);
    if (chosen) outline(inset(box, 1, 1), kForced, px(kRounding), px(2));
    Box inside = inset(box, desk.size(10), box.GetHeight() * 0.13F);
    if (box.GetHeight() >= px(36)) {
        const Box lower = cut_bottom(inside, inside.GetHeight() * 0.42F);
        if (open)
            paint_stripes(desk.content, chosen ? desk.run.deck : deck.cards,
                          inset(lower, 0, px(1)));
        paint_text(lower, lock, {blend(kMuted, kDim, 0.6F), desk.font(13)});
    }
    const bool fresh = open && deck.after != kNone && deck.after + 1 == desk.run.cat;
    if (fresh && inside.GetWidth() >= px(100))
        cut_right(inside, paint_text(inside, "NEW", {kGood, desk.bold(12), Align::Right}));
    paint_text(inside, deck.name, {open ? kText : blend(kMuted, kDim, 0.6F), desk.bold(16)});
    paint_hint(desk, box, move);
}

void draw_prebuilts(const Desk& desk, Box box) {
    const int decks = desk.content.deck_ids.size();
    const float step = box.GetWidth() / static_cast<float>(decks);
    for (int deck = 0; deck < decks; ++deck)
        draw_prebuilt(desk, deck, inset(cut_left(box, step), px(3), 0));
    if (!hotkey(ImGuiKey_D)) return;
    int next = (desk.run.prebuilt + 1) % decks;
    while (!desk.game.unlocked(next, desk.run.cat)) next = (next + 1) % decks;
    desk.play(make_move(Verb::Deck, next));
}

void draw_change(const Desk& desk, Verb verb, int card, const Box& box) {
    const Move move = make_move(verb, card);
    const bool adds = verb == Verb::Add;
    const std::string label = (adds ? "Put in " : "Take out ") + desk.content.cards[card].name;
    if (hot_spot(label, box) || number_key(card, adds ? ImGuiMod_None : ImGuiMod_Shift))
        desk.play(move);
    const char* refusal = desk.game.refusal(desk.run, move);
    tooltip(refusal != nullptr
                ? capitalised(refusal) + "."
                : fmt::format("{}. Key {}{}.", label, adds ? "" : "Shift + ", card + 1));
    const bool live = desk.may(move);
    fill(box, live ? (ImGui::IsItemHovered() ? kAccent : kMuted) : kRaised, box.GetHeight() / 2);
    paint_icon(adds ? Icon::Plus : Icon::Minus, box.GetCenter(), live ? kText : kMuted,
               box.GetHeight() * 0.42F);
    paint_hint(desk, box, move);
}

void draw_copies(const Desk& desk, int card, Box row) {
    const float side = std::min(row.GetHeight(), row.GetWidth() * 0.3F);
    draw_change(desk, Verb::Drop, card, centred(cut_left(row, side), {side, side}));
    draw_change(desk, Verb::Add, card, centred(cut_right(row, side), {side, side}));
    const int extra = desk.run.deck[card] - desk.content.decks[desk.run.prebuilt].cards[card];
    paint_text(row, fmt::format("×{}", desk.run.deck[card]),
               {extra == 0 ? kText : (extra > 0 ? kGood : kDanger), desk.bold(20), Align::Centre});
}

int draw_cards(const Desk& desk, Box box) {
    const auto kinds = static_cast<float>(desk.content.kinds());
    const float step = std::min(box.GetWidth() / kinds, std::max(px(120), desk.size(156)));
    box = centred(box, {step * kinds, box.GetHeight()});
    int hovered = kNone;
    for (int card = 0; card < desk.content.kinds(); ++card) {
        const IdScope scope(card);
        Box column = inset(cut_left(box, step), step * 0.07F, 0);
        if (ImGui::IsWindowHovered() && column.Contains(ImGui::GetMousePos())) hovered = card;
        draw_copies(desk, card, cut_bottom(column, std::max(px(22), desk.size(30))));
        cut_bottom(column, desk.size(7));
        paint_card(desk, card, column);
        if (desk.run.deck[card] == 0) fill(column, faded(kPanel, 0.6F));
        tooltip(column, card_help(desk.content, card));
    }
    return hovered;
}

/// In place of the stage, where there is no room for it.
void paint_next_cat(const Desk& desk, Box box) {
    const Box face = cut_left(box, box.GetHeight() * 1.3F);
    paint_face(desk.cat().looks, face.GetCenter(), face.GetHeight() * 0.36F);
    paint_text(box,
               fmt::format("{}, {} HP, favours {}", desk.cat().name, desk.run.fight.cat_hp,
                           desk.content.cards[desk.cat().favourite].name),
               {kText, desk.bold(16)});
}

}  // namespace

int draw_deck_screen(const Desk& desk, Box box) {
    const Run& run = desk.run;
    const float gap = desk.size(8);
    const bool staged = box.GetHeight() >= px(300);
    Box foot = cut_bottom(box, std::max(px(24), desk.size(38)));
    cut_bottom(box, gap);
    const Box cards = cut_bottom(box, box.GetHeight() * (staged ? 0.29F : 0.45F));
    cut_bottom(box, gap);
    const Box prebuilts =
        cut_bottom(box, std::max(px(staged ? 38 : 22), desk.size(staged ? 54 : 36)));
    cut_bottom(box, gap);
    if ((run.seen.size > 0 || desk.view.pattern.length > 0) && box.GetHeight() >= px(46)) {
        paint_notebook(desk, cut_bottom(box, std::max(px(22), desk.size(34))));
        cut_bottom(box, gap / 2);
    }
    if (box.GetHeight() >= px(70)) {
        paint_stage(desk, box);
    } else {
        paint_next_cat(desk, centred(box, {box.GetWidth(), std::min(box.GetHeight(), px(36))}));
    }
    draw_prebuilts(desk, prebuilts);
    const int hovered = draw_cards(desk, cards);
    draw_onward(desk, inset(cut_right(foot, desk.size(190)), px(3), px(1)), "Fight!", Verb::Fight);
    const int swaps = desk.game.rules().swaps;
    cut_left(foot, px(4));
    cut_left(foot,
             paint_text(foot, counted(total(run.deck), "card"), {kText, desk.bold(17)}) + px(12));
    paint_text(foot,
               fmt::format("Put in {} of {}  ·  Taken out {} of {}", desk.game.put_in(run), swaps,
                           desk.game.taken_out(run), swaps),
               {kDim, desk.font(15)});
    tooltip(foot,
            "Your changes to the prebuilt deck. A small deck draws its best cards sooner, and "
            "a large one lasts longer.");
    return hovered;
}

}  // namespace borough::ui::purrs_board
