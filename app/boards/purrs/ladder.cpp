#include "app/boards/purrs/parts.h"

#include <fmt/format.h>

#include "app/boards/purrs/cat_art.h"
#include "app/ui/widgets.h"

namespace borough::ui::purrs_board {
namespace {

void paint_rung(const Context& context, int number, Box box, bool named) {
    const Cat& cat = context.content.cats[number];
    const bool beaten = context.run.rivalries[number].wins > 0;
    const bool present = number == context.run.cat;
    if (present) fill(box, named ? kHovered : faded(kForced, 0.45F));
    tooltip(box, fmt::format("{}, {} HP. {}", cat.name, context.game.full_hp(number),
                             beaten ? "Beaten." : cat.title));
    const Box face =
        named ? cut_left(box, std::min(box.GetHeight() * 1.3F, box.GetWidth() * 0.22F)) : box;
    const float radius = std::min(face.GetWidth() * 0.32F, face.GetHeight() * 0.33F);
    paint_face(cat.looks, face.GetCenter() + ImVec2{0, radius * 0.1F}, radius,
               {.facing = -1, .mood = beaten ? Mood::Beaten : Mood::Ready});
    if (!named) return;
    const Box end = cut_right(box, context.size(52));
    if (beaten) {
        paint_icon(Icon::Tick, end.GetCenter(), kGood, context.size(13));
    } else {
        paint_text(end, fmt::format("{} HP", context.game.full_hp(number)),
                   {kDim, context.font(13), Align::Centre});
    }
    paint_text(box, cat.name,
               {present ? kText : kDim, present ? context.bold(16) : context.font(16)});
}

}  // namespace

void paint_ladder(const Context& context, Box box) {
    fill(box, kWell);
    box = inset(box, context.size(8), context.size(6));
    Box title = cut_top(box, std::max(px(16), context.size(22)));
    tooltip(title, fmt::format("Each cat beaten scores {}, and {} for each HP that you have left. "
                               "Each life left at the top scores {}.",
                               kPointsForCat, kPointsForHp, kPointsForLife));
    cut_right(title, paint_text(title, fmt::format("Score {}", context.run.score),
                                {kForced, context.bold(14), Align::Right}));
    paint_text(title, fmt::format("CAT {} OF {}", context.run.cat + 1, context.game.ladder()),
               {kDim, context.bold(12.5F)});
    const int cats = context.game.ladder();
    const int rows = std::min(cats, static_cast<int>(box.GetHeight() / px(24)));
    if (rows >= std::min(cats, 3)) {
        // A ladder that is too long shows the part round the present cat.
        const int first = std::clamp(context.run.cat - 1, 0, cats - rows);
        const float step = std::min(box.GetHeight() / static_cast<float>(rows), context.size(76));
        for (int number = first; number < first + rows; ++number)
            paint_rung(context, number, cut_bottom(box, step), true);
        return;
    }
    const float step = box.GetWidth() / static_cast<float>(cats);
    for (int number = 0; number < cats && box.GetHeight() >= px(14); ++number)
        paint_rung(context, number, cut_left(box, step), false);
}

}  // namespace borough::ui::purrs_board
