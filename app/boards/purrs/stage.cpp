#include <fmt/format.h>

#include <cmath>

#include "app/boards/purrs/cat_art.h"
#include "app/boards/purrs/parts.h"
#include "app/boards/purrs/scenery.h"
#include "app/ui/art.h"
#include "app/ui/widgets.h"
#include "engine/games/purrs/game.h"

namespace borough::ui::purrs_board {
namespace {

/// One of the two cats.
struct Fencer {
    const Looks& looks;
    std::string_view name;
    float facing;
    int hp;
    int full_hp;
    /// In the latest exchange.
    int dealt;
    int taken;
    bool lost;
};

/// Rises from 0 to 1 and falls again, between those points of the motion.
float swell(float progress, float from, float to) {
    return std::sin(IM_PI * std::clamp((progress - from) / (to - from), 0.0F, 1.0F));
}

void paint_fencer(const Context& context, const Fencer& fencer, ImVec2 feet, float height) {
    const float clash = context.motion.clash;
    const bool decided = context.run.phase >= Phase::Win && clash >= 0.8F;
    Pose pose{fencer.facing, Mood::Ready, fencer.dealt > 0 ? swell(clash, 0, 0.6F) : 0};
    if (context.motion.landed() && clash < 0.9F && fencer.taken > 0) pose.mood = Mood::Hurt;
    if (decided) pose.mood = fencer.lost ? Mood::Beaten : Mood::Pleased;
    const float recoil = swell(clash, 0.3F, 0.8F) * static_cast<float>(std::min(fencer.taken, 3));
    feet.x += fencer.facing * height * (0.4F * pose.thrust - 0.04F * recoil);
    feet.y -= height * 0.06F * pose.thrust;
    paint_cat(fencer.looks, feet, height, pose);
    if (!context.motion.landed() || clash >= 1 || fencer.taken == 0) return;
    const ImVec2 place =
        feet - ImVec2{fencer.facing * 0.34F, 0.55F + 0.3F * ease_out(clash)} * height;
    paint_tag(place, fmt::format("-{}", fencer.taken), rgb(0xD8403A), kPaper, context.bold(24));
}

void paint_plate(const Context& context, const Fencer& fencer, const Box& box) {
    fill(box, faded(kBackdrop, 0.78F));
    Box inside = inset(box, px(7), box.GetHeight() * 0.1F);
    const Box bar = cut_bottom(inside, box.GetHeight() * 0.2F);
    const std::string hp = fmt::format("{} / {}", fencer.hp, fencer.full_hp);
    cut_right(inside, paint_text(inside, hp, {kText, context.bold(16), Align::Right}) + px(6));
    cut_left(inside, paint_text(inside, fencer.name, {kText, context.bold(16)}) + px(6));
    fill(bar, kMuted, bar.GetHeight() / 2);
    const auto part = [&](float points, Colour colour) {
        Box rest = bar;
        fill(cut_left(rest, bar.GetWidth() * points / static_cast<float>(fencer.full_hp)), colour,
             bar.GetHeight() / 2);
    };
    const float draining = 1 - ease_out((context.motion.clash - 0.3F) / 0.7F);
    part(static_cast<float>(fencer.hp) + draining * static_cast<float>(fencer.taken), kPaper);
    part(static_cast<float>(fencer.hp), fencer.hp * 3 > fencer.full_hp ? kGood : kDanger);
    if (fencer.facing < 0) {
        tooltip(box,
                fmt::format("{}\nEmpty this bar to win. Favourite card: {}.",
                            context.cat().title.empty() ? context.cat().name : context.cat().title,
                            context.content.cards[context.cat().favourite].name));
        return;
    }
    const int hearts = std::max(context.game.rules().lives, context.run.lives);
    const float step = std::min(context.size(19), inside.GetWidth() / static_cast<float>(hearts));
    for (int heart = 0; heart < hearts; ++heart) {
        paint_heart({cut_left(inside, step).GetCenter(), step * 0.42F},
                    heart < context.run.lives ? rgb(0xF0708A) : kMuted);
    }
    tooltip(box, fmt::format("Your HP, which is full again in each fight. Lives: {}. A lost fight "
                             "costs one.",
                             context.run.lives));
}

void paint_speech(const Context& context, const Box& room) {
    const std::string_view words = context.game.speech(context.run);
    const Font font = context.bold(18);
    const float padding = context.size(12);
    const float height =
        wrapped_height(words, room.GetWidth() - 2 * padding, font) + 1.6F * padding;
    Box bubble = centred(room, {room.GetWidth(), std::min(height, room.GetHeight())});
    bubble.TranslateY(context.size(14) * (1 - ease_out(context.motion.entrance)));
    fill(bubble, kPaper, padding);
    Sketch({bubble.Max.x, bubble.GetCenter().y}, padding)
        .shape({{-0.2F, -0.6F}, {1.6F, 0.9F}, {-0.2F, 0.7F}}, kPaper);
    paint_wrapped(inset(bubble, padding, 0.8F * padding), words, {kPencil, font, Align::Centre});
    tooltip(bubble, words);
}

void paint_exchange(const Context& context, Box room) {
    const Fight& fight = context.run.fight;
    const Box caption = cut_bottom(room, room.GetHeight() >= px(80) ? px(28) : 0);
    const float height = std::min(room.GetHeight(), std::min(context.size(100), px(100)));
    const ImVec2 size{std::min(std::max(height * 0.82F, px(84)), room.GetWidth() * 0.47F), height};
    const float gap =
        size.x / 2 + px(5) + context.size(70) * (1 - ease_out(context.motion.clash / 0.3F));
    const auto place = [&](float side) {
        Box box = centred({{room.Min.x, room.Max.y - height}, room.Max}, size);
        box.TranslateX(side * gap);
        return box;
    };
    paint_card(context, fight.played, place(-1));
    if (fight.answered == kNone) {
        fill(place(1), faded(kBackdrop, 0.6F));
        paint_text(place(1), "?", {kText, context.bold(28), Align::Centre});
        return;
    }
    paint_card(context, fight.answered, place(1));
    if (!context.motion.landed()) return;
    const int edge = context.content.edge(fight.played, fight.answered);
    if (edge != 0) outline(inset(place(edge > 0 ? -1 : 1), -px(1), -px(1)), kForced, px(9), px(3));
    if (caption.GetHeight() <= 0) return;
    paint_tag(
        caption.GetCenter() + ImVec2{0, px(4)},
        fmt::format("You deal {} and take {}", context.content.damage(fight.played, fight.answered),
                    context.content.damage(fight.answered, fight.played)),
        faded(kBackdrop, 0.85F), edge > 0 ? kGood : (edge < 0 ? kDanger : kText), context.bold(15));
}

void paint_scouting(const Context& context, const Box& room) {
    const Cat& cat = context.cat();
    const Card& favourite = context.content.cards[cat.favourite];
    const float line = px(context.font(16).size * 1.45F);
    const Font font = context.font(15);
    const float width = room.GetWidth() - px(20);
    const float height = wrapped_height(cat.rumour, width, font) + 2 * line + px(16);
    const Box note = centred(room, {room.GetWidth(), std::min(height, room.GetHeight())});
    fill(note, kPaper, px(8));
    Box inside = inset(note, px(10), px(6));
    paint_text(cut_top(inside, line), cat.title.empty() ? cat.name : cat.title,
               {kPencil, context.bold(17), Align::Centre});
    const std::string words = "Favourite card: " + favourite.name;
    Box row = cut_bottom(inside, line);
    row = centred(row, {std::min(width, measure(words, context.bold(15)).x + line + px(6)), line});
    paint_chip(favourite, cut_right(row, line));
    paint_text(row, words, {kPencil, context.bold(15)});
    if (inside.GetHeight() >= px(14))
        paint_wrapped(inside, cat.rumour, {blend(kPencil, kPaper, 0.22F), font, Align::Centre});
    tooltip(note,
            fmt::format("No card is commoner in its pattern than {}, which is weak against {}.",
                        favourite.name, match_ups(context.content, cat.favourite, -1)));
}

}  // namespace

void paint_stage(const Context& context, const Box& box) {
    const Run& run = context.run;
    const Fight& fight = run.fight;
    const Clip clip(box);
    paint_place(box, context.cat().place, rgb(context.cat().sky));

    const bool answered = fight.answered != kNone;
    const int dealt = answered ? context.content.damage(fight.played, fight.answered) : 0;
    const int taken = answered ? context.content.damage(fight.answered, fight.played) : 0;
    const bool lost = run.phase == Phase::Lose;
    const Fencer you{context.content.player,  "You", 1,     fight.hp,
                     context.game.rules().hp, dealt, taken, lost};
    const Fencer foe{context.cat().looks,
                     context.cat().name,
                     -1,
                     fight.cat_hp,
                     context.game.full_hp(run.cat),
                     taken,
                     dealt,
                     !lost};

    Box above = inset(box, context.size(8), context.size(8));
    Box plates = cut_top(above, std::max(px(26), context.size(42)));
    const float height = std::min(box.GetHeight() * kFloor - plates.GetHeight() - context.size(10),
                                  box.GetWidth() * 0.27F);
    const float floor = box.Min.y + box.GetHeight() * kFloor;
    const float margin = box.GetWidth() * 0.17F;
    const float offstage = run.phase == Phase::Start ? 1 - ease_out(context.motion.entrance) : 0;
    if (height > 0) {
        paint_fencer(context, you, {box.Min.x + margin, floor}, height);
        paint_fencer(context, foe, {box.Max.x - margin * (1 - 2 * offstage), floor}, height);
    }
    paint_plate(context, you, cut_left(plates, box.GetWidth() * 0.31F));
    paint_plate(context, foe, cut_right(plates, box.GetWidth() * 0.31F));

    // A low stage has room for words only between the plates.
    const bool low = box.GetHeight() < px(170);
    const Box middle =
        low ? Box{{plates.Min.x + px(4), plates.Min.y}, {plates.Max.x - px(4), above.Max.y}}
            : centred({above.Min, {above.Max.x, floor - height * 0.25F}},
                      {box.GetWidth() * 0.38F, floor - height * 0.25F - above.Min.y});
    if (run.phase == Phase::Start) {
        paint_scouting(context, middle);
    } else if (!context.game.speech(run).empty() && context.motion.clash >= 1) {
        paint_speech(context, middle);
    } else if (fight.played != kNone) {
        paint_exchange(context,
                       centred(middle, ImMin(middle.GetSize(), {middle.GetWidth(), px(128)})));
    }
}

}  // namespace borough::ui::purrs_board
