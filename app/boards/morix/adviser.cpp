#include "app/boards/morix/parts.h"

#include <fmt/format.h>

#include "app/boards/morix/figures.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

/// What the last answer brought about.
std::string answer_words(const Context& context) {
    const Choice& choice = context.content.events[context.view.event].choices[context.view.choice];
    const bool failed = context.view.news == News::Failed;
    Effects all = choice.cost.spent;
    for (const Effects* part : {&choice.effects, failed ? &choice.failure : &choice.success})
        all.insert(all.end(), part->begin(), part->end());
    const char* const verdict = failed ? "Failure. " : "Success. ";
    return (choice.chance > 0 ? verdict : "") + capitalised(effects_words(context.content, all));
}

/// The line beneath the adviser's words, and its colour.
std::pair<std::string, Colour> footnote(const Context& context, bool holding) {
    if (context.view.phase != Phase::Orders) return {"", kDim};
    if (holding) return {"Now click the site where this colonist should work.", kGold};
    for (int at = 0; at < std::ssize(context.content.endings); ++at) {
        const Ending& ending = context.content.endings[at];
        if (ending.win && context.may(make_move(Verb::Claim, at)))
            return {"You can win now: click \"" + ending.name + "\" in the sky, or press C.",
                    kGold};
    }
    if (std::string warning = shortage_warning(context.forecast); !warning.empty())
        return {warning, kDanger};
    if (context.view.choice != kNone)
        return {answer_words(context), context.view.news == News::Failed ? kDanger : kGood};
    if (!context.scene.teaching) return {"", kDim};
    if (context.view.turn() < 2)
        return {
            "Click one work site and then another to move a colonist. Build on the right, then end "
            "the turn.",
            kGold};
    if (!context.colony.has(kPortOpen))
        return {
            "The small numbers at the top are next turn's change. Rest the mouse on anything to "
            "learn more.",
            kGold};
    return {context.colony.crews[kCaves] == 0
                ? "Put colonists in the caves: the port turns their crystal into credits."
                : "",
            kGold};
}

}  // namespace

void draw_adviser(const Context& context, Box row, bool holding) {
    const Remark remark = adviser_remark(context.game, context.view);
    const Box face = cut_left(row, row.GetHeight(), context.size(10, 6));
    paint_adviser(remark.mood, face, context.motion.speech);
    tooltip(face, fmt::format("{}, your adviser, looks {}.", context.content.adviser,
                              kMoodNames[static_cast<int>(remark.mood)]));
    fill(row, kRaised);
    Sketch({row.Min.x, row.GetCenter().y}, context.size(7, 5))
        .shape({{0.1F, -1}, {-1, 0}, {0.1F, 1}}, kRaised);
    tooltip(row, remark.text);
    row = inset(row, context.size(12, 5), context.size(5, 1));
    if (row.GetHeight() > px(70))
        paint_text(cut_top(row, px(17)), context.content.adviser, {kDim, kCaption});
    const auto [note, colour] = footnote(context, holding);
    if (context.compact && colour == kDanger) {
        paint_wrapped(row, note, {colour, {Face::Bold, 12}});
        return;
    }
    if (!note.empty() && !context.compact)
        paint_text(cut_bottom(row, px(18)), note, {colour, kSmall});
    paint_wrapped(row, remark.text, {kText, context.font(Face::Regular, 16, 12)});
}

}  // namespace borough::ui::morix_board
