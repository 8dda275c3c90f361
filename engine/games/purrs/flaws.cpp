#include <fmt/format.h>

#include <algorithm>

#include "engine/games/purrs/game.h"

namespace borough::purrs {
namespace {

/// A card that is only there to be won is never the cat's answer.
bool may_answer(const Content& content, int card) {
    return content.cards[card].after == kNone || std::ranges::count(content.cat_cards, card) > 0;
}

bool never_worse(const Content& content, int card, int other) {
    for (int answer = 0; answer < content.kinds(); ++answer) {
        if (!may_answer(content, answer)) continue;
        if (content.damage(card, answer) < content.damage(other, answer) ||
            content.damage(answer, card) > content.damage(answer, other))
            return false;
    }
    return true;
}

void check_card(const Content& content, int card, std::vector<Flaw>& flaws) {
    const auto flaw = [&](const std::string& what) {
        flaws.push_back({content.cards[card].line,
                         fmt::format("the card '{}' {}", content.card_ids[card], what)});
    };
    bool strong = false;
    bool weak = false;
    for (int other = 0; other < content.kinds(); ++other) {
        strong = strong || (may_answer(content, other) && content.edge(card, other) > 0);
        weak = weak || (may_answer(content, other) && content.edge(card, other) < 0);
        if (dominates(content, other, card)) {
            flaw(fmt::format("is dominated by '{}', which never deals less and never takes more",
                             content.card_ids[other]));
        } else if (other < card && never_worse(content, other, card)) {
            flaw(fmt::format("deals and takes just what '{}' does", content.card_ids[other]));
        }
    }
    if (content.cards[card].after == content.cat_ids.size() - 1)
        flaw("is never used: only the last cat gives it");
    if (!strong) flaw("is strong against no card");
    if (!weak) flaw("is weak against no card");
}

/// The most that any deck on offer could deal, with the hardest reply on every turn.
int damage_bound(const Purrs& game, int cat) {
    const Content& content = game.content();
    int turns = 0;
    for (int deck = 0; deck < content.deck_ids.size(); ++deck) {
        if (game.unlocked(deck, cat))
            turns = std::max(turns, total(content.decks[deck].cards) + game.rules().swaps);
    }
    int bound = 0;
    for (int turn = 0; turn < turns; ++turn) {
        int hardest = 0;
        for (const Card& card : content.cards)
            hardest = std::max(hardest, card.deals[content.cats[cat].pattern.at(turn)]);
        bound += hardest;
    }
    return bound;
}

void check_cat(const Purrs& game, int number, std::vector<Flaw>& flaws) {
    const Content& content = game.content();
    const Cat& cat = content.cats[number];
    if (const int bound = damage_bound(game, number); bound < game.full_hp(number)) {
        flaws.push_back(
            {cat.line,
             fmt::format("the cat '{}' cannot be beaten: it has {} HP, and no deck deals over {}",
                         content.cat_ids[number], game.full_hp(number), bound)});
    }
    if (number == 0) return;
    const Cat& before = content.cats[number - 1];
    if (cat.hp <= before.hp && cat.pattern.length <= before.pattern.length) {
        flaws.push_back(
            {cat.line, fmt::format("the cat '{}' looks no harder than '{}' before it: it "
                                   "has neither more HP nor a longer pattern",
                                   content.cat_ids[number], content.cat_ids[number - 1])});
    }
}

}  // namespace

bool dominates(const Content& content, int better, int worse) {
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the second call is the converse
    return never_worse(content, better, worse) && !never_worse(content, worse, better);
}

std::vector<Flaw> Purrs::flaws() const {
    const Content& content = *content_;
    std::vector<Flaw> flaws;
    for (int card = 0; card < content.kinds(); ++card) check_card(content, card, flaws);
    for (int cat = 0; cat < content.cat_ids.size(); ++cat) check_cat(*this, cat, flaws);
    for (int deck = 0; deck < content.deck_ids.size(); ++deck) {
        if (unlocked(deck, content.cat_ids.size() - 1)) continue;
        flaws.push_back({content.decks[deck].line,
                         fmt::format("the deck '{}' is never used: only the last cat unlocks it",
                                     content.deck_ids[deck])});
    }
    return flaws;
}

}  // namespace borough::purrs
