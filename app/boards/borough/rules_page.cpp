#include "app/boards/borough/rules_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/boards/rules_page.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/borough/scoring.h"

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
        "A turn count from {} to {} is rolled, and neither seat is told it. In each turn First "
        "adds one "
        "soldier to any borough, then Second does. {}",
        rules.turns_min, rules.turns_max, told[static_cast<int>(rules.reinforcements)]);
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

std::string scoring(const Rules& rules) {
    const Names raw{"the larger army divided by the smaller, rounded down",
                    "the difference between the armies", "1"};
    std::string text =
        "In each borough the larger army scores " + raw[static_cast<int>(rules.scoring)];
    if (rules.scoring == Scoring::Ratio && rules.ratio_offset > 0) {
        text += fmt::format(", after {} is added to both", rules.ratio_offset);
    }
    if (rules.points_cap > 0) text += fmt::format(", and at most {}", rules.points_cap);
    text += ".";
    if (std::ranges::max(rules.weights) > 1) text += " The borough's weight multiplies that.";
    if (rules.base_multiplier > 1)
        text += fmt::format(" Its own base counts × {}.", rules.base_multiplier);
    if (rules.capture_multiplier > 1) {
        text += fmt::format(" The enemy's base counts × {}.", rules.capture_multiplier);
    }
    const Seat tie = tie_winner(rules);
    return text +
           fmt::format(" Equal armies score nothing. Most points wins; {}a full tie {}.",
                       rules.borough_tiebreak ? "then most boroughs; " : "",
                       tie == kNobody ? "is a draw" : fmt::format("goes to {}", seat_title(tie)));
}

std::string example(const Rules& rules, std::int16_t larger, std::int16_t smaller, bool in_base) {
    const Side first{.opening = {larger}, .exposure = {}, .base = in_base ? 0 : kNoBorough};
    const Side second{.opening = {smaller}, .exposure = {}};
    return fmt::format("{} against {}{}: {}", larger, smaller, in_base ? " in First's base" : "",
                       clash_story(rules, 0, first, second));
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
    if (rules.turns_max > 0) rule_section("Building", building(rules));
    rule_section("Final battle", scoring(rules));
    rule_section("Examples",
                 join(Names{example(rules, 10, 4, false), example(rules, 7, 2, rules.has_bases),
                            example(rules, 3, 0, false)},
                      "\n"));
    paragraph("Borough Battle was designed by Rayyan Huda.", kDim, kSmall);
}

}  // namespace borough::ui::borough_board
