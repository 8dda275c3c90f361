#include "app/boards/clearance/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "app/boards/rules_page.h"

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

void draw_clearance_rules(const Rules& rules) {
    const auto endings = [&](Ending kind) {
        return std::ranges::count(rules.story().pages, kind, &Page::ending);
    };
    rule_section("The story",
                 fmt::format("Read a page, then pick what you do. “{}” has {}, with {} and {}.",
                             rules.story().title, counted(rules.story().size(), "page"),
                             counted(endings(Ending::Win), "winning ending"),
                             counted(endings(Ending::Loss), "losing ending")));
    rule_section("Credits and clones",
                 fmt::format("You start with {} and {}. Clones are lives, and the one that you are "
                             "using counts. A choice's effects come first: if they leave you with "
                             "no credits or no clones, you lose, wherever it was leading.",
                             counted(rules.credits, "credit"), counted(rules.clones, "clone")));
    rule_section("Your file",
                 "What you pick up, learn and become is kept on file. A choice may require some of "
                 "it, or credits or clones, and is not shown unless you qualify. A choice shows "
                 "its price, but keeps its other effects to itself.");
    rule_section("Gambles",
                 "A choice with a percentage works that often. Otherwise something else happens, "
                 "usually to you. On some pages you can only go on, and chance picks the way." +
                     (rules.luck == 0 ? ""
                                      : fmt::format(" The odds shown include {:+} points of luck.",
                                                    rules.luck)));
    rule_section("Getting nowhere",
                 fmt::format("You also lose on a page that offers no choice, or by coming back to "
                             "pages that you have seen more than {} in all.",
                             counted(rules.patience, "time")));
    rule_section("Score", fmt::format("Your credits, {} for each clone, and the ending's points.",
                                      kPointsForClone));
}

}  // namespace borough::ui::clearance_board
