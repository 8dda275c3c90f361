#include "app/boards/clearance/parts.h"

#include <fmt/format.h>

#include "app/boards/celebration.h"
#include "app/ui/widgets.h"

namespace borough::ui::clearance_board {
namespace {

constexpr int kMostJars = 6;

/// What the last link did to a counter, drifting up from it.
void paint_change(const Context& context, Quantity type, ImVec2 from) {
    if (context.arrival() == nullptr) return;
    for (const Effect effect : context.arrival()->effects) {
        if (effect.type != type || effect.magnitude == 0) continue;
        const float risen = context.since(0, 1.4);
        if (risen >= 1) continue;
        const float opacity = std::min(1.0F, 3 * (1 - risen));
        paint_tag(from - ImVec2{0, px(34) * ease_out(risen)}, fmt::format("{:+}", effect.magnitude),
                  faded(effect.magnitude > 0 ? kGreenInk : kRedInk, opacity),
                  faded(kPaper, opacity), {Face::Bold, 17});
    }
}

void paint_credits(const Context& context, Box box, float size) {
    tooltip(box, "Credits pay for things. If they run out, you lose.");
    paint_text(cut_top(box, px(16)), "CREDITS", {kDim, kCaption});
    const Box coin = cut_left(box, box.GetHeight(), px(6));
    const Sketch pen(coin.GetCenter(), coin.GetHeight() * 0.4F);
    pen.disc({0, 0}, 1, kGold);
    pen.ring({0, 0}, 0.76F, blend(kGold, kInk, 0.4F), 0.08F);
    pen.line({{-0.42F, -0.32F}, {0.42F, -0.32F}}, blend(kGold, kInk, 0.6F), 0.16F);
    pen.shape({{-0.36F, -0.1F}, {0.36F, -0.1F}, {0, 0.46F}}, blend(kGold, kInk, 0.6F));
    const int credits = context.view.holdings.get(kCredits);
    paint_text(box, std::to_string(credits), {credits <= 10 ? kDanger : kText, {Face::Bold, size}});
    paint_change(context, kCredits, coin.GetCenter());
}

void paint_clones(const Context& context, Box box, float size) {
    tooltip(box, "Clones are your lives, counting the one in use. If they run out, you lose.");
    const int clones = context.view.holdings.get(kClones);
    paint_text(cut_top(box, px(16)), "CLONES", {kDim, kCaption});
    const ImVec2 first = box.Min + ImVec2{box.GetHeight(), box.GetHeight()} / 2;
    const int jars = std::max(clones, context.game.rules().clones);
    const float width = box.GetHeight() * 0.92F;
    const bool fits = jars <= kMostJars && static_cast<float>(jars) * width <= box.GetWidth();
    for (int jar = 0; jar < (fits ? jars : 1); ++jar) {
        const Box place = cut_left(box, width);
        paint_jar(Sketch({place.GetCenter().x, place.Max.y}, place.GetHeight() / 23), jar < clones);
    }
    if (!fits) paint_text(box, fmt::format(" {}", clones), {kText, {Face::Bold, size}});
    paint_change(context, kClones, first);
}

void paint_flags(const Context& context, const Box& box) {
    const Names held =
        names_of(context.story.flags_in(context.view.holdings), &Ledger::Account::name);
    tooltip(box, "What you have picked up, learnt or become. It can open choices later on.\n" +
                     join(held));
    const Font font{Face::Bold, 13};
    const float height = px(22);
    if (held.empty()) {
        paint_text({box.Min, {box.Max.x, box.Min.y + height}},
                   "Nothing on file, which has been noted.", {kDim, kSmall});
    }
    ImVec2 at = box.Min;
    for (std::size_t place = 0; place < held.size(); ++place) {
        const float width =
            std::min(measure(held[place], font).x + px(16), box.GetWidth() - px(34));
        if (at.x + width > box.Max.x - px(30)) {
            if (at.y + 2 * height + px(4) > box.Max.y) {
                paint_text({at, {box.Max.x, at.y + height}},
                           fmt::format("+{}", held.size() - place), {kDim, font});
                return;
            }
            at = {box.Min.x, at.y + height + px(4)};
        }
        const Box chip{at, at + ImVec2{width, height}};
        fill(chip, rgb(0xD9C48F), px(3));
        paint_text(inset(chip, px(6), 0), held[place], {kInk, font, Align::Centre});
        at.x += width + px(4);
    }
}

Mood mood_of(const Context& context) {
    if (context.view.over()) return context.view.fate == Fate::Won ? Mood::Glad : Mood::Beaten;
    const auto flags = context.story.flags_in(context.view.holdings);
    return std::ranges::count(flags, "parcel", &Ledger::Account::id) > 0 ? Mood::Laden
                                                                         : Mood::Anxious;
}

void paint_file(const Context& context, Box box) {
    fill(box, kRaised);
    const bool roomy = box.GetHeight() >= px(130);
    box = inset(box, px(12), px(roomy ? 12 : 6));
    Box row = cut_top(box, px(roomy ? 58 : 44), px(roomy ? 12 : 6));
    const float size = roomy ? 28 : 21;
    paint_credits(context, cut_left(row, row.GetWidth() * 0.4F), size);
    paint_clones(context, row, size);
    if (box.GetHeight() >= px(20)) paint_flags(context, box);
}

}  // namespace

void draw_reader(const Context& context, Box space) {
    const Box whole = space;
    Box left =
        cut_left(space, std::min(space.GetWidth() * 0.41F, space.GetHeight() * 1.1F), px(10));
    const float height = left.GetHeight();
    const Box file = cut_bottom(left,
                                px(height >= px(500)   ? 146
                                   : height >= px(300) ? 114
                                                       : 58),
                                px(8));
    const bool won = context.view.fate == Fate::Won;
    paint_picture(left, context.page(), mood_of(context), context.since(0, 0.8));
    if (context.view.over()) {
        const Clip clip(left);
        paint_stamp({left.GetCenter().x, left.Max.y - left.GetHeight() * 0.13F},
                    won ? "MISSION COMPLETE" : "FILE CLOSED", won ? kGreenInk : kRedInk,
                    std::clamp(left.GetWidth() / px(16), 12.0F, 36.0F), context.since(0.6, 0.25));
    }
    paint_file(context, file);
    draw_sheet(context, space);
    if (won && context.scene.playing)
        paint_confetti({whole.Min, {left.Max.x, whole.Max.y}}, context.since(0, kConfettiSeconds));
}

}  // namespace borough::ui::clearance_board
