#include <fmt/format.h>

#include "app/boards/purrs/parts.h"
#include "engine/games/purrs/game.h"

namespace borough::ui::purrs_board {

std::string guidance(const Context& context) {
    const Run& run = context.run;
    const Fight& fight = run.fight;
    const auto counter = [&](int card) {
        return fmt::format("{}, which is weak against {}.", context.content.cards[card].name,
                           match_ups(context.content, card, -1));
    };
    if (context.game.actor(run) == kNobody) return "";
    if (run.phase == Phase::Start) {
        if (run.fights == 0)
            return "This deck will do for a first fight. Press Fight! when you are ready.";
        return "Pick a deck, and tune it with + and -. This cat favours " +
               counter(context.cat().favourite);
    }
    if (run.phase == Phase::Lose) return "A cat plays the same pattern in every fight.";
    if (run.phase >= Phase::Win) return "Every cat has a pattern of its own.";
    if (total(fight.pile) == 0) return "Nothing is left to draw. Win with the cards in your hand.";
    if (fight.turn < run.seen.size)
        return "On this turn of the last fight the cat played " +
               counter(run.seen.cards[fight.turn]);
    if (fight.turn < 2)
        return "Click a card to play it. This cat favours " + counter(context.cat().favourite);
    return "The cat repeats a pattern. Guess its next card from the row marked SEEN, and play what "
           "beats it.";
}

}  // namespace borough::ui::purrs_board
