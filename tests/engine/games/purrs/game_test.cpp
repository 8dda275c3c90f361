#include "tests/engine/games/purrs/support.h"

namespace purrs_tests {

TEST_CASE("purrs: the hand is dealt from the prebuilt deck, by odds that follow the pile") {
    Match match = new_match();
    CHECK(fields_of(match, "deck.lunge deck.pounce deck.parry deck.sneak deck.feint") ==
          "3 3 3 3 3");
    play_moves(match, "fight, draw pounce, draw pounce, draw pounce");
    CHECK_REFUSED(play_moves(match, "draw pounce"), "the pile has none");
    Names draws;
    match.game().odds(match.state()).for_each([&](Move move, double chance) {
        draws.push_back(match.game().words(move).text);
        CHECK(chance == 0.25);
    });
    CHECK(join(draws) == "draw lunge, draw parry, draw sneak, draw feint");
    play_moves(match, "draw feint");
    CHECK(fields_of(match, "phase hand.pounce hand.feint pile.feint") == "player 3 1 2");
    CHECK_REFUSED(play_moves(match, "play lunge"), "not in your hand");
}

TEST_CASE("purrs: a fight goes through every state, and Pounce deals 3 to Lunge") {
    Match match = new_match({{"hand", 1}, {"cat_hp", 67}});
    const auto after = [&](const char* move) {
        play_moves(match, move);
        return fields_of(match, "phase hp cat_hp");
    };
    const auto said = [&] { return match.game().describe(match.state(), 0); };
    CHECK(fields_of(match, "phase cat") == "start peanut");
    CHECK(after("fight") == "prebattle 10 6");
    CHECK_SAYS(said(), "I know TWO moves");
    CHECK(after("draw pounce") == "player 10 6");
    CHECK(after("play pounce") == "battle 10 6");
    CHECK_REFUSED(after("answer parry"), "by its pattern");
    CHECK(after("answer lunge") == "cleanup 9 3");
    CHECK(after("draw pounce") == "player 9 3");
    CHECK(after("play pounce, answer lunge") == "cleanup 8 0");
    CHECK(after("tidy") == "win 8 0");
    CHECK(after("bow") == "epilogue 8 0");
    CHECK_SAYS(said(), "lie down in a shoe");
    CHECK(after("next") == "start 10 9");
    CHECK(fields_of(match, "cat score turn beaten.peanut uses.pounce dealt.pounce") ==
          "dumpling 140 2 1 2 6");
    CHECK(fields_of(match, "beaten.dumpling seen.turn1") == "not set not set");
}

TEST_CASE("purrs: Peanut plays Lunge three times and then Parry, whatever the player does") {
    for (const std::string card : {"parry", "sneak"}) {
        Match match = new_match(with_deck(card + " = 9", {{"cat_hp", 300}, {"hp", 99}}));
        fight_with(match, card);
        Names answers = moves_of(match);
        std::erase_if(answers, [](const std::string& move) { return !move.starts_with("answer"); });
        REQUIRE(answers.size() == 9);
        for (int turn = 0; turn < 9; ++turn)
            CHECK(answers[turn] == (turn % 4 == 3 ? "answer parry" : "answer lunge"));
    }
}

TEST_CASE("purrs: a fight is lost with the HP gone, with no Epilogue, and the last life ends it") {
    Match match = new_match(with_deck("sneak = 15"));
    fight_with(match, "sneak");
    CHECK(fields_of(match, "phase defeat hp lives") == "lose no_hp 0 1");
    CHECK_REFUSED(play_moves(match, "next"), "the fight is lost");
    act(match, "retry");
    CHECK(fields_of(match, "phase cat hp cat_hp fight_turn seen.turn4") ==
          "start peanut 10 9 0 parry");
    act(match, "fight");
    CHECK_SAYS(match.game().describe(match.state(), 0), "having a nemesis");
    while (!match.over()) act(match, "play sneak");
    CHECK(fields_of(match, "phase lives lost_by.no_hp beaten.peanut") == "lose 0 2 0");
    CHECK(match.game().outcome(match.state()).winner == kNobody);
}

TEST_CASE("purrs: a fight is lost with the deck gone, unless the last card wins it") {
    Match lost = new_match(with_deck("pounce = 2"));
    fight_with(lost, "pounce");
    CHECK(fields_of(lost, "phase defeat hp lost_by.no_cards") == "lose no_cards 8 1");
    Match won = new_match(with_deck("pounce = 3"));
    fight_with(won, "pounce");
    CHECK(fields_of(won, "phase cards_left") == "epilogue 0");
}

TEST_CASE("purrs: the player wins when both fall, and the last cat wins the game") {
    Match match = new_match(with_deck("pounce = 9", {{"hp", 3}, {"cats", 1}}));
    fight_with(match, "pounce");
    CHECK(fields_of(match, "phase hp") == "epilogue 0");
    REQUIRE(match.over());
    CHECK(match.game().outcome(match.state()).winner == 0);
    CHECK(match.game().outcome(match.state()).scores[0] == 200);
}

TEST_CASE("purrs: between fights the deck can be changed, within its limits") {
    Match match = new_match(with_deck("pounce = 9", {{"swaps", 1}}));
    CHECK_REFUSED(act(match, "deck shadow"), "still locked");
    CHECK_REFUSED(act(match, "add tangle"), "still to be won");
    CHECK_REFUSED(act(match, "drop feint"), "none of that card");
    fight_with(match, "pounce");
    act(match, "next, deck shadow, add tangle, drop parry");
    CHECK_REFUSED(act(match, "add feint"), "no more cards may be put in");
    CHECK_REFUSED(act(match, "drop lunge"), "no more cards may be taken out");
    act(match, "drop tangle, add feint");
    play_moves(match, "fight");
    CHECK(fields_of(match, "pile.lunge pile.parry pile.sneak pile.feint") == "2 1 6 5");
    play_on(match);
    CHECK_REFUSED(act(match, "add feint"), "a card must be played");

    Match tiny = new_match(with_deck("pounce = 1"));
    CHECK_REFUSED(act(tiny, "drop pounce"), "a deck needs a card");
    for (int change = 0; change < purrs::kMostChanges / 2; ++change)
        play_moves(tiny, "add lunge, drop lunge");
    CHECK(tiny.game().legal_moves(tiny.state()) == std::vector{tiny.game().parse_move("fight")});
}

TEST_CASE("purrs: the player sees what the cat has played, and not what it will") {
    Match match = new_match(with_deck("parry = 9"));
    act(match, "fight, play parry, play parry, play parry");
    CHECK(field_of(match, "seen.turn3", 0) == "lunge");
    CHECK(field_of(match, "cat_next", 0) == "?");
    CHECK(field_of(match, "cat_next") == "parry");
    CHECK_SAYS(match.game().describe(match.state(), kAllSeeing),
               "Pattern: Lunge, Lunge, Lunge, Parry");
    CHECK(match.game().describe(match.state(), 0).find("Pattern") == std::string::npos);
}

TEST_CASE("purrs: edits set up a situation, and cannot break one") {
    Match match = new_match();
    set_field(match, "cat", "marzipan");
    play_moves(match, "deck shadow, fight, draw sneak, draw sneak, draw sneak, draw sneak");
    CHECK_REFUSED(set_field(match, "cat", "peanut"), "only in Start");
    CHECK_REFUSED(set_field(match, "hand.sneak", "0"), "a hand holds from 1");
    CHECK_REFUSED(set_field(match, "hand.pounce", "2"), "too few");
    CHECK_REFUSED(set_field(match, "hp", "0"), "from 1 to 10");
    set_field(match, "hand.pounce", "1");
    set_field(match, "cat_hp", "3");
    act(match, "play pounce");
    CHECK(match.game().outcome(match.state()).winner == 0);
}

TEST_CASE("purrs: smart wins most games, changes its deck, and finds later cats harder") {
    constexpr int kGames = 100;
    const auto game = find_game("purrs").make();
    const Names cats = typed_game<purrs::Purrs>(*game).content().cat_ids.names();
    std::vector<int> facts;
    facts.reserve(cats.size());
    for (const std::string& cat : cats)
        facts.push_back(find_field(game->fields(), "first_try." + cat));
    facts.push_back(find_field(game->fields(), "fights_with.loaf"));
    RunResults results;
    const auto wins = [&](const char* bot) {
        game->play({.seed = 5, .count = kGames, .facts = facts}, make_lineup({game, {{bot}}, 5}),
                   results);
        return std::ranges::count(results.winners, 0);
    };
    CHECK(wins("random") < 5);
    CHECK(wins("smart") > 60);
    CHECK(std::ranges::count(results.winners, kUnfinished) == 0);
    CHECK(std::ranges::count(results.facts.back(), 0) < 10);
    std::vector<std::ptrdiff_t> first_tries(cats.size());
    for (std::size_t cat = 0; cat < cats.size(); ++cat)
        first_tries[cat] = std::ranges::count(results.facts[cat], 1);
    CHECK(std::ranges::is_sorted(first_tries, std::greater{}));
    CHECK(first_tries.back() < kGames * 2 / 3);
}

TEST_CASE("purrs: smart explains its guess, and is blind to the part of a pattern not yet seen") {
    const auto opening = [](const std::string& pattern) {
        Match match = new_match(
            {{"content", replaced(built_in(), R"("lunge", "lunge", "lunge", "parry")", pattern)},
             {"cat_hp", 300}},
            "smart");
        play_on(match, {.turn = 3});
        const Step step =
            ask(match, match.cursor(), *make_player(match.game(), {"smart"}, 0), "smart");
        CHECK_SAYS(step.why->note, "From 3 cards seen, it expects Lunge");
        CHECK_FALSE(step.why->candidates.empty());
        return std::pair(moves_of(match), step.move);
    };
    CHECK(opening(R"("lunge", "lunge", "lunge", "parry")") ==
          opening(R"("lunge", "lunge", "lunge", "sneak", "feint")"));
}

}  // namespace purrs_tests
