#include "app/boards/morix/adviser.h"

#include <fmt/format.h>

#include "app/boards/morix/faces.h"
#include "app/boards/morix/figures.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

/// What the last answer brought about.
std::string answer_words(const Desk& desk) {
    const Choice& choice = desk.content.events[desk.view.event].choices[desk.view.choice];
    const bool failed = desk.view.news == News::Failed;
    Effects all = choice.cost.spent;
    for (const Effects* part : {&choice.effects, failed ? &choice.failure : &choice.success})
        all.insert(all.end(), part->begin(), part->end());
    const char* const verdict = failed ? "Failure. " : "Success. ";
    return (choice.chance > 0 ? verdict : "") + capitalised(effects_words(desk.content, all));
}

/// The line beneath the adviser's words, and its colour.
std::pair<std::string, Colour> footnote(const Desk& desk, bool holding) {
    if (desk.view.phase != Phase::Orders) return {"", kDim};
    if (holding) return {"Now click the site where this colonist should work.", kGold};
    for (int at = 0; at < std::ssize(desk.content.endings); ++at) {
        const Ending& ending = desk.content.endings[at];
        if (ending.win && desk.may(make_move(Verb::Claim, at)))
            return {"You can win now: click \"" + ending.name + "\" in the sky, or press C.",
                    kGold};
    }
    if (std::string warning = shortage_warning(desk.forecast); !warning.empty())
        return {warning, kDanger};
    if (desk.view.choice != kNone)
        return {answer_words(desk), desk.view.news == News::Failed ? kDanger : kGood};
    if (!desk.scene.teaching) return {"", kDim};
    if (desk.view.turn() < 2)
        return {
            "Click one work site and then another to move a colonist. Build on the right, then end "
            "the turn.",
            kGold};
    if (!desk.colony.has(kPortOpen))
        return {
            "The small numbers at the top are next turn's change. Rest the mouse on anything to "
            "learn more.",
            kGold};
    return {desk.colony.crews[kCaves] == 0
                ? "Put colonists in the caves: the port turns their crystal into credits."
                : "",
            kGold};
}

}  // namespace

void draw_adviser(const Desk& desk, Box row, bool holding) {
    const Remark remark = adviser_remark(desk.game, desk.view);
    const Box face = cut_left(row, row.GetHeight());
    paint_adviser(remark.mood, face, desk.motion.speech);
    tooltip(face, fmt::format("{}, your adviser, looks {}.", desk.content.adviser,
                              kMoodNames[static_cast<int>(remark.mood)]));
    cut_left(row, desk.size(10, 6));
    fill(row, kRaised);
    Sketch({row.Min.x, row.GetCenter().y}, desk.size(7, 5))
        .shape({{0.1F, -1}, {-1, 0}, {0.1F, 1}}, kRaised);
    tooltip(row, remark.text);
    row = inset(row, desk.size(12, 5), desk.size(5, 1));
    if (row.GetHeight() > px(70))
        paint_text(cut_top(row, px(17)), desk.content.adviser, {kDim, kCaption});
    const auto [note, colour] = footnote(desk, holding);
    if (desk.compact && colour == kDanger) {
        paint_wrapped(row, note, {colour, {Face::Bold, 12}});
        return;
    }
    if (!note.empty() && !desk.compact) paint_text(cut_bottom(row, px(18)), note, {colour, kSmall});
    paint_wrapped(row, remark.text, {kText, desk.font(Face::Regular, 16, 12)});
}

}  // namespace borough::ui::morix_board
