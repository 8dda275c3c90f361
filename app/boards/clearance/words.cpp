#include "app/boards/clearance/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace borough::ui::clearance_board {

using namespace borough::clearance;

int price_of(const Story& story, const Choice& choice) {
    if (choice.kind == Choice::Kind::Draw) return 0;
    for (const Effect effect : story.links[choice.first_link].effects) {
        if (effect.type == kCredits) return std::max(0, -effect.magnitude);
    }
    return 0;
}

std::string choice_help(const Rules& rules, const Choice& choice, const Holdings& holdings) {
    Names lines;
    if (choice.kind == Choice::Kind::Draw) lines.emplace_back("Chance decides what comes next.");
    if (choice.kind == Choice::Kind::Gamble)
        lines.push_back(
            fmt::format("A gamble: it works {} times in 100.", rules.chance_of(choice)));
    if (const int price = price_of(rules.story(), choice); price > 0) {
        const int left = holdings.get(kCredits) - price;
        lines.push_back(fmt::format("It costs {}, {}.", counted(price, "credit"),
                                    left > 0 ? fmt::format("which leaves you {}", left)
                                             : "which is all you have, and loses the game"));
    }
    for (const Requirement& need : choice.requirements) {
        if (is_flag(need.type) && !need.below)
            lines.push_back("Open to you thanks to: " + rules.story().ledger[need.type].name + ".");
    }
    return join(lines, " ");
}

std::string effect_words(const Ledger& ledger, Effect effect) {
    const std::string sign = effect.magnitude > 0 ? "+" : "−";
    if (is_flag(effect.type)) return sign + " " + ledger[effect.type].name;
    return sign + counted(std::abs(effect.magnitude), effect.type == kCredits ? "credit" : "clone");
}

std::string link_words(const Rules& rules, int link) {
    const Story& story = rules.story();
    const Link& about = story.links[link];
    const Choice& choice = story.choices[about.choice];
    std::string words = "to " + about.to.name;
    if (about.to.broken()) return words + " (broken)";
    if (choice.kind != Choice::Kind::Plain && !choice.broken) {
        const int total = rules.total_weight(choice);
        words = fmt::format("{}% {}", (100 * rules.weight_of(link) + total / 2) / total, words);
    }
    for (const Effect effect : about.effects) {
        words += is_flag(effect.type) ? (effect.magnitude != 0 ? ", sets " : ", clears ") +
                                            story.ledger[effect.type].id
                                      : ", " + effect_words(story.ledger, effect);
    }
    return words;
}

}  // namespace borough::ui::clearance_board
