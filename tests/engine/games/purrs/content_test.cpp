#include <fmt/format.h>

#include "engine/games/purrs/game.h"
#include "tests/engine/games/purrs/support.h"

namespace purrs_tests {
namespace {

int line_of(const std::string& content, std::string_view part) {
    const std::size_t at = content.find(part);
    REQUIRE(at != std::string::npos);
    return 1 + static_cast<int>(std::ranges::count(content.substr(0, at), '\n'));
}

std::string flaws_in(const std::string& content) {
    return flaw_lines(*find_game("purrs").make({{"content", content}}));
}

}  // namespace

TEST_CASE(
    "purrs: no card is dominated, and each that cats play is strong against two and weak against "
    "two") {
    const purrs::Purrs game;
    const purrs::Content& content = game.content();
    CHECK(join(content.card_ids.names()) ==
          "lunge, pounce, parry, sneak, feint, tangle, haddock, frenzy");
    CHECK(content.cat_cards == std::vector{0, 1, 2, 3, 4});
    for (const int card : content.cat_cards) {
        int strong = 0;
        int weak = 0;
        for (const int other : content.cat_cards) {
            strong += content.edge(card, other) > 0 ? 1 : 0;
            weak += content.edge(card, other) < 0 ? 1 : 0;
        }
        CHECK(strong == 2);
        CHECK(weak == 2);
    }
    for (int card = 0; card < content.kinds(); ++card) {
        for (int other = 0; other < content.kinds(); ++other)
            CHECK_FALSE(purrs::dominates(content, other, card));
    }
    CHECK(flaws_in(built_in()) == "");
}

TEST_CASE(
    "purrs: each deck and card that is won does better than the first deck against the next cat") {
    const purrs::Purrs game;
    const purrs::Content& content = game.content();
    const auto mean_edge = [&](const purrs::Counts& cards, int beaten) {
        const purrs::Pattern& pattern = content.cats[beaten + 1].pattern;
        int sum = 0;
        for (int card = 0; card < content.kinds(); ++card) {
            for (int turn = 0; turn < pattern.length; ++turn)
                sum += cards[card] * content.edge(card, pattern.at(turn));
        }
        return static_cast<double>(sum) / purrs::total(cards);
    };
    const purrs::Counts& first = content.decks[0].cards;
    for (const purrs::Deck& deck : std::span(content.decks).subspan(1))
        CHECK(mean_edge(deck.cards, deck.after) > mean_edge(first, deck.after));
    for (int card = 5; card < content.kinds(); ++card) {
        purrs::Counts alone{};
        alone[card] = 1;
        const int after = content.cards[card].after;
        CHECK(mean_edge(alone, after) > mean_edge(first, after));
    }
}

TEST_CASE("purrs: a designer adds a card, a deck and a cat, and edits the table") {
    const std::string content = replaced(built_in(), "deals = { lunge = 1, pounce = 1,",
                                         "deals = { lunge = 1, pounce = 5,") +
                                R"(
[[card]]
id = "hiss"
deals = { sneak = 3, lunge = 1 }
takes = { lunge = 2 }
[[deck]]
id = "kettle"
cards = { hiss = 4, pounce = 1 }
[[cat]]
id = "old_tom"
hp = 30
pattern = ["lunge", "hiss"]
)";
    Match match = new_match({{"content", content}, {"hand", 5}});
    set_field(match, "cat", "old_tom");
    act(match, "deck kettle, fight, play hiss");
    CHECK(fields_of(match, "hp cat_hp") == "8 29");
    act(match, "play hiss, play pounce");
    CHECK(fields_of(match, "hp cat_hp seen.turn2") == "3 26 hiss");
    CHECK_SAYS(match.game().describe(match.state(), 0), "Cat 7 of 7: Old tom");
}

TEST_CASE("purrs: a mistake in the content is reported with its line and cause") {
    struct Mistake {
        const char* from;
        const char* to;
        const char* cause;
    };
    for (const auto& [from, to, cause] : std::initializer_list<Mistake>{
             {R"("parry", "parry", "pounce")", R"("parry", "pounse")", "did you mean 'pounce'"},
             {R"(["parry", "parry", "pounce"])", "[ ]", "from 1 to 12"},
             {"lunge = 3, pounce = 2,", "lunge = 30, pounce = 2,", "from 0 to 9"},
             {"lunge = 3, pounce = 2,", "lunj = 3, pounce = 2,", "unknown card 'lunj'"},
             {R"(symbol = "paw")", "takes = { lunge = 1 }", "is already set on line"},
             {R"(symbol = "paw")", R"(symbol = "claw")", "unknown symbol 'claw'"},
             {"hp = 14", "hp = 0", "from 1 to 99"},
             {"lunge = 5, pounce = 5", "lunge = 25, pounce = 5", "has 35 cards"},
             {R"(after = "vesper")", R"(after = "rex")", "unknown cat 'rex'"},
             {R"(name = "House Cat")", R"(after = "kipper")", "starts with the first deck"},
             {R"(id = "kipper")", R"(id = "Peanut")", "is there twice"},
             {R"(fur = "#34353F")", R"(fur = "black")", "must be written like"},
             {R"(accessory = "bow")", R"(acessory = "bow")", "unknown key 'acessory'"}}) {
        const std::string content = replaced(built_in(), from, to);
        const std::string error = error_of([&] { new_match({{"content", content}}); });
        CHECK_SAYS(error, fmt::format("line {}: ", line_of(built_in(), from)));
        CHECK_SAYS(error, cause);
    }
}

TEST_CASE("purrs: content that plays but looks wrong has flaws") {
    const std::string feeble =
        built_in() + "[[card]]\nid = \"nap\"\ndeals = {}\n" +
        "takes = { lunge = 3, pounce = 3, parry = 3, sneak = 3, feint = 3 }\n";
    CHECK_SAYS(flaws_in(feeble), fmt::format("{}: the card 'nap' is dominated by 'lunge'",
                                             line_of(feeble, "id = \"nap\"") - 1));
    CHECK_SAYS(flaws_in(feeble), "'nap' is strong against no card");
    CHECK_SAYS(flaws_in(built_in() + "[[card]]\nid = \"hose\"\ndeals = { lunge = 9 }\n"),
               "'hose' is weak against no card");
    CHECK_SAYS(flaws_in(built_in() +
                        "[[card]]\nid = \"a\"\ndeals = {}\n[[card]]\nid = \"b\"\ndeals = {}\n"),
               "'b' deals and takes just what 'a' does");
    CHECK_SAYS(flaws_in(replaced(built_in(), "hp = 28", "hp = 99")), "'marzipan' cannot be beaten");
    CHECK_SAYS(flaws_in(replaced(built_in(), "hp = 14", "hp = 9")),
               "'dumpling' looks no harder than 'peanut'");
    CHECK_SAYS(flaws_in(replaced(built_in(), R"(after = "dumpling")", R"(after = "marzipan")")),
               "'zoomies' is never used");
    CHECK_SAYS(flaws_in(replaced(built_in(), R"(after = "kipper")", R"(after = "marzipan")")),
               "'frenzy' is never used");
}

TEST_CASE("purrs: content at its limits, where no blow ever lands, still ends") {
    std::string content;
    for (int card = 0; card < purrs::kMostCards; ++card)
        content += fmt::format("[[card]]\nid = \"c{}\"\ndeals = {{}}\n", card);
    for (int cat = 0; cat < purrs::kMostCats; ++cat)
        content += fmt::format("[[cat]]\nid = \"k{}\"\nhp = 99\npattern = \"c8\"\n", cat);
    content += "[[deck]]\nid = \"d\"\ncards = { c0 = 30 }\n";
    for (const char* bot : {"smart", "random"}) {
        Match match = new_match({{"content", content}, {"swaps", 10}, {"lives", 3}}, bot);
        for (int swap = 0; swap < 10; ++swap) play_moves(match, "add c8");
        play_moves(match, "fight");
        play_on(match);
        CHECK(fields_of(match, "lives lost_by.no_cards seen.turn40") == "0 3 c8");
    }
    CHECK_REFUSED(new_match({{"content", content + "[[card]]\nid = \"more\"\n"}}), "from 2 to 12");
}

}  // namespace purrs_tests
