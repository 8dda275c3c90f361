#include "engine/games/borough/rulebook.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/scoring.h"
#include "engine/games/borough/wording.h"

namespace borough::battle {
namespace {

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

Rulebook rulebook(const AnyGame& any) {
    const Rules& rules = typed_game<BoroughBattle>(any).rules();
    Rulebook book;
    book.push_back({"Placement", placement(rules)});
    if (rules.has_bases) {
        book.push_back(
            {"Bases",
             std::string("First picks a base, then Second picks another borough. ") +
                 (rules.setup == SetUp::Open ? "Both are shown." : "First is not told Second's.")});
    }
    if (rules.turn_count.highest() > 0) book.push_back({"Building", building(rules)});
    book.push_back({"Final battle", scoring_words(rules)});
    book.push_back({"Examples", join(scoring_samples(rules), "\n")});
    book.push_back({"Winning", winning_words(rules)});
    book.push_back({"", "Borough Battle was designed by Rayyan Huda."});
    return book;
}

std::vector<ScoreSheet> score_sheets(const AnyGame& game) {
    constexpr int kLargestArmy = 10;
    const Names places{"a plain borough", "its own base", "the enemy base"};
    const Rules& rules = typed_game<BoroughBattle>(game).rules();
    const int most = std::min(kLargestArmy, std::ranges::min(rules.scores->reach()));
    const bool by_seat = rules.scores->formula().names(Formula::kSeat);
    std::vector<ScoreSheet> sheets;
    for (Seat seat = 0; seat < (by_seat ? 2 : 1); ++seat) {
        const std::size_t plain = sheets.size();
        for (const Place place : kPlaces) {
            ScoreSheet sheet{fmt::format("{} in {}", by_seat ? seat_title(seat) : "Either side",
                                         places[static_cast<int>(place)]),
                             std::vector<std::vector<int>>(most + 1)};
            if (std::ranges::max(rules.weights_in_force) > 1)
                sheet.title += fmt::format(" of weight {}", rules.weights_in_force[0]);
            for (int mine = 0; mine <= most; ++mine) {
                for (int theirs = 0; theirs <= most; ++theirs)
                    sheet.points[mine].push_back(
                        rules.scores->points(seat, 0, place, mine, theirs));
            }
            if (place == Place::Plain || (rules.has_bases && sheet.points != sheets[plain].points))
                sheets.push_back(std::move(sheet));
        }
    }
    return sheets;
}

}  // namespace borough::battle
