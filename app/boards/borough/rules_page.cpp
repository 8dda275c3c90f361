#include "app/boards/borough/rules_page.h"

#include <fmt/format.h>

#include "app/boards/rules_page.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

std::string placement(const Rules& rules) {
    const auto [first, second] = rules.opening_size;
    return fmt::format("First spreads {} over the {} boroughs, then Second spreads {}. {}",
                       counted(first, "soldier"), rules.count, second,
                       rules.setup == SetUp::Open ? "Each opening is shown as it is made."
                                                  : "The openings stay secret until the battle.");
}

std::string building(const Rules& rules) {
    const Names told{"Every reinforcement is announced at once.",
                     "A turn's moves are announced once both have moved.",
                     "Reinforcements stay hidden until the battle."};
    std::string text = fmt::format(
        "The battle comes after {}{}. In each turn First adds one soldier to any borough, then "
        "Second does. {}",
        turn_count_words(rules),
        rules.turn_count.lowest() < rules.turn_count.highest() ? ". Neither seat is told the count"
                                                               : "",
        told[static_cast<int>(rules.reinforcements)]);
    if (rules.scouts > 0) {
        text += fmt::format(
            " {} a seat may scout instead, to learn a borough's true count and whether "
            "it is the base.",
            counted(rules.scouts, "time"));
    }
    if (rules.marches > 0) {
        text += fmt::format(
            " {} it may march up to three soldiers from one borough to another instead.",
            counted(rules.marches, "time"));
    }
    return text;
}

}  // namespace

void draw_rules_page(const Rules& rules) {
    rule_section("Placement", placement(rules));
    if (rules.has_bases) {
        rule_section(
            "Bases",
            std::string("First picks a base, then Second picks another borough. ") +
                (rules.setup == SetUp::Open ? "Both are shown." : "First is not told Second's."));
    }
    if (rules.turn_count.highest() > 0) rule_section("Building", building(rules));
    rule_section("Final battle", scoring_words(rules));
    rule_section("Examples", join(scoring_samples(rules), "\n"));
    rule_section("Winning", winning_words(rules));
    paragraph("Borough Battle was designed by Rayyan Huda.", kDim, kSmall);
}

}  // namespace borough::ui::borough_board
