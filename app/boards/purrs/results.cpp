#include "app/boards/purrs/parts.h"

#include <fmt/format.h>

#include "app/boards/purrs/cat_art.h"

namespace borough::ui::purrs_board {
namespace {

std::string lives_words(int lives) {
    return lives == 1 ? "1 life" : fmt::format("{} lives", lives);
}

std::string headline(const Context& context) {
    if (context.game.won(context.run)) return "You win! The ladder is yours";
    if (context.run.phase != Phase::Lose) return context.cat().name + " yields";
    return context.run.lives == 0 ? "Out of lives" : context.cat().name + " wins this one";
}

std::string particulars(const Context& context) {
    const Run& run = context.run;
    if (context.game.won(run)) {
        return fmt::format("{} beaten in {}, with {} left. Final score {}.",
                           counted(context.game.ladder(), "cat"), counted(run.turns, "turn"),
                           lives_words(run.lives), run.score);
    }
    if (run.phase == Phase::Lose) {
        std::string cause =
            fmt::format("Your {} ran out, with the cat on {} HP.",
                        run.fight.defeat == Defeat::NoHp ? "HP" : "deck", run.fight.cat_hp);
        if (run.lives > 0)
            return fmt::format("{} You have {} left, and it will play the same cards again.", cause,
                               lives_words(run.lives));
        if (run.cat == 0) return cause;
        return fmt::format("{} You beat {} of {}. Final score {}.", cause, run.cat,
                           counted(context.game.ladder(), "cat"), run.score);
    }
    std::string words =
        fmt::format("Won in {} with {} HP left, for {} points.", counted(run.fight.turn, "turn"),
                    run.fight.hp, kPointsForCat + kPointsForHp * run.fight.hp);
    for (const Deck& deck : context.content.decks) {
        if (deck.after == run.cat) words += fmt::format(" New deck: {}.", deck.name);
    }
    for (const Card& card : context.content.cards) {
        if (card.after == run.cat) words += fmt::format(" New card: {}.", card.name);
    }
    return words;
}

/// Every cat of the ladder, glum if it was beaten and smug if it was not.
void paint_line_up(const Context& context, Box box) {
    const auto cats = static_cast<float>(context.game.ladder());
    const float step = std::min(box.GetWidth() / cats, box.GetHeight() * 1.25F);
    box = centred(box, {step * cats, box.GetHeight()});
    for (int cat = 0; cat < context.game.ladder(); ++cat) {
        paint_face(context.content.cats[cat].looks, cut_left(box, step).GetCenter(), step * 0.27F,
                   {.mood = context.run.rivalries[cat].wins > 0 ? Mood::Beaten : Mood::Pleased});
    }
}

}  // namespace

void draw_result(const Context& context, Box box) {
    const bool lost = context.run.phase == Phase::Lose;
    const bool over = context.game.actor(context.run) == kNobody;
    const bool roomy = box.GetHeight() >= px(100);
    context.scene.next_step = lost ? "Every cat keeps its pattern, so what you saw this time still "
                                     "holds in your next game."
                                   : "Try for a higher score, or the Alley rules, with one life.";
    fill(box, blend(kRaised, lost ? kDanger : kForced, 0.1F));
    box = inset(box, context.size(12), box.GetHeight() * 0.07F);
    if (!roomy) box = centred(box, {box.GetWidth(), std::min(box.GetHeight(), px(56))});
    if (over && roomy) paint_line_up(context, cut_bottom(box, box.GetHeight() * 0.45F));
    if (!over && context.run.phase != Phase::Win) {
        const ImVec2 size{context.size(200), std::max(px(26), context.size(42))};
        const Box place = roomy ? cut_bottom(box, size.y * 1.25F) : cut_right(box, size.x);
        draw_onward(context, centred(place, size), lost ? "Try again" : "Next cat",
                    lost ? Verb::Retry : Verb::Next);
    }
    const Box title = cut_top(box, box.GetHeight() * (roomy ? 0.58F : 0.42F));
    paint_text(title, headline(context),
               {lost ? kDanger : kForced, context.bold(roomy ? 30 : 18), Align::Centre});
    paint_wrapped(box, particulars(context), {kText, context.font(roomy ? 17 : 14), Align::Centre});
}

}  // namespace borough::ui::purrs_board
