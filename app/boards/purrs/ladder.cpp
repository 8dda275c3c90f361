#include "app/boards/purrs/ladder.h"

#include <fmt/format.h>

#include "app/boards/purrs/cat_art.h"
#include "app/ui/widgets.h"

namespace borough::ui::purrs_board {
namespace {

void paint_rung(const Desk& desk, int number, Box box, bool named) {
    const Cat& cat = desk.content.cats[number];
    const bool beaten = desk.run.rivalries[number].wins > 0;
    const bool present = number == desk.run.cat;
    if (present) fill(box, named ? kHovered : faded(kForced, 0.45F));
    tooltip(box, fmt::format("{}, {} HP. {}", cat.name, desk.game.full_hp(number),
                             beaten ? "Beaten." : cat.title));
    const Box face =
        named ? cut_left(box, std::min(box.GetHeight() * 1.3F, box.GetWidth() * 0.22F)) : box;
    const float radius = std::min(face.GetWidth() * 0.32F, face.GetHeight() * 0.33F);
    paint_face(cat.looks, face.GetCenter() + ImVec2{0, radius * 0.1F}, radius,
               {.facing = -1, .mood = beaten ? Mood::Beaten : Mood::Ready});
    if (!named) return;
    const Box end = cut_right(box, desk.size(52));
    if (beaten) {
        paint_icon(Icon::Tick, end.GetCenter(), kGood, desk.size(13));
    } else {
        paint_text(end, fmt::format("{} HP", desk.game.full_hp(number)),
                   {kDim, desk.font(13), Align::Centre});
    }
    paint_text(box, cat.name, {present ? kText : kDim, present ? desk.bold(16) : desk.font(16)});
}

}  // namespace

void paint_ladder(const Desk& desk, Box box) {
    fill(box, kWell);
    box = inset(box, desk.size(8), desk.size(6));
    Box title = cut_top(box, std::max(px(16), desk.size(22)));
    tooltip(title, fmt::format("Each cat beaten scores {}, and {} for each HP that you have left. "
                               "Each life left at the top scores {}.",
                               kPointsForCat, kPointsForHp, kPointsForLife));
    cut_right(title, paint_text(title, fmt::format("Score {}", desk.run.score),
                                {kForced, desk.bold(14), Align::Right}));
    paint_text(title, fmt::format("CAT {} OF {}", desk.run.cat + 1, desk.game.ladder()),
               {kDim, desk.bold(12.5F)});
    const int cats = desk.game.ladder();
    const int rows = std::min(cats, static_cast<int>(box.GetHeight() / px(24)));
    if (rows >= std::min(cats, 3)) {
        // A ladder that is too long shows the part round the present cat.
        const int first = std::clamp(desk.run.cat - 1, 0, cats - rows);
        const float step = std::min(box.GetHeight() / static_cast<float>(rows), desk.size(76));
        for (int number = first; number < first + rows; ++number)
            paint_rung(desk, number, cut_bottom(box, step), true);
        return;
    }
    const float step = box.GetWidth() / static_cast<float>(cats);
    for (int number = 0; number < cats && box.GetHeight() >= px(14); ++number)
        paint_rung(desk, number, cut_left(box, step), false);
}

}  // namespace borough::ui::purrs_board
