#include <fmt/format.h>

#include "engine/core/text.h"
#include "engine/games/purrs/game.h"

namespace borough::purrs {

std::string match_ups(const Content& content, int card, int sign, int cat) {
    Names names;
    for (int other = 0; other < content.kinds(); ++other) {
        if (content.edge(card, other) * sign > 0 && content.cards[other].after < cat)
            names.push_back(content.cards[other].name);
    }
    if (names.size() < 2) return names.empty() ? "nothing" : names[0];
    return join(std::span(names).first(names.size() - 1)) + " and " + names.back();
}

Rulebook Purrs::rulebook() const {
    Names cats;
    cats.reserve(ladder());
    for (int cat = 0; cat < ladder(); ++cat)
        cats.push_back(fmt::format("{} ({} HP)", content().cats[cat].name, full_hp(cat)));
    Names cards;
    cards.reserve(content().cards.size());
    for (int card = 0; card < content().kinds(); ++card) {
        cards.push_back(fmt::format("{} is strong against {}. It is weak against {}.",
                                    content().cards[card].name, match_ups(content(), card, 1),
                                    match_ups(content(), card, -1)));
        if (const int cat = content().cards[card].after; cat != kNone)
            cards.back() += fmt::format(" Beat {} to win it.", content().cats[cat].name);
    }
    return {
        {"The ladder", fmt::format("Beat each cat in turn to win: {}. Lives: {}. A lost fight "
                                   "costs one, and is fought again if any is left.",
                                   join(cats), rules_.lives)},
        {"A fight",
         fmt::format("You start with {} HP and a hand of {}. Each turn you play a card, the "
                     "cat answers, both take damage, and you draw. You win when the cat's HP "
                     "is gone, even if yours goes with it. You lose when your HP is gone, or "
                     "when you have played every card of your deck.",
                     rules_.hp, counted(rules_.hand, "card"))},
        {"The cards", join(cards, "\n") + "\nThe table on the board gives the damage."},
        {"Patterns",
         "A cat takes no notice of what you play. It goes through its pattern, one card a "
         "turn, and then starts again. You are told its favourite card, and must learn the "
         "rest by watching. What you saw in a lost fight holds for the next."},
        {"Your deck",
         fmt::format(
             "Before each fight you may take any prebuilt deck that you have "
             "unlocked, take up to {} out of it, and put in up to {} of any kind that you have.",
             counted(rules_.swaps, "card"), rules_.swaps)},
        {"The score",
         fmt::format("Each cat beaten scores {}, and {} for each HP that you have left. Each "
                     "life left at the top of the ladder scores {}.",
                     kPointsForCat, kPointsForHp, kPointsForLife)}};
}

}  // namespace borough::purrs
