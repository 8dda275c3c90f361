#include "engine/games/borough/game.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::battle;
using namespace borough::test;

namespace {

Rules rules_with(const Names& assignments = {}) {
    return Rules(game_with(assignments)->settings());
}

Side side(Army army, int base = kNoBorough) {
    return {.opening = army, .exposure = {}, .base = base};
}

int points(const Names& assignments, std::int16_t first, std::int16_t second, int first_base = 1,
           int second_base = 2) {
    const Clash result =
        clash(rules_with(assignments), 0, side({first}, first_base), side({second}, second_base));
    return result.holder == kSecond ? -result.points : result.points;
}

/// Two people, two soldiers each, past the set-up: First has 2 in Leaf and Second 2 in Sand.
Match small_game(Names assignments) {
    assignments.emplace_back("opening_soldiers=2");
    Match match(setup_of({"human", "human"}, 1, assignments));
    play_moves(match,
               "place leaf, place leaf, place sand, place sand, base leaf, base mist, turns 10");
    return match;
}

}  // namespace

TEST_CASE("the worked examples") {
    CHECK(points({}, 10, 4) == 2);
    CHECK(points({}, 7, 2, 0) == 6);
    CHECK(points({}, 3, 0) == 3);
    CHECK(points({}, 4, 10) == -2);
    CHECK(points({}, 2, 7, 1, 0) == -6);
    CHECK(points({}, 7, 2, 1, 0) == 3);
    CHECK(clash(rules_with(), 0, side({5}, 0), side({5})).holder == kNobody);
    CHECK(clash(rules_with(), 0, side({0}), side({0})).points == 0);
}

TEST_CASE("each scoring parameter") {
    CHECK(points({"scoring=difference"}, 10, 4) == 6);
    CHECK(points({"scoring=majority"}, 10, 4) == 1);
    CHECK(points({"ratio_offset=2"}, 10, 0) == 6);
    CHECK(points({"points_cap=3"}, 10, 0, 0) == 6);
    CHECK(points({"capture_multiplier=5"}, 7, 2, 1, 0) == 15);
    CHECK(points({"weights=[4,1,1,1,1]", "base_multiplier=3", "points_cap=2"}, 9, 1, 0) == 24);
}

TEST_CASE("a score explains itself") {
    CHECK(clash_story(rules_with(), 0, side({8}, 0), side({2})) ==
          "8 against 2 scores 4 (the ratio), doubled for its own base: 8 points for First.");
    CHECK(clash_sum(rules_with({"points_cap=3", "ratio_offset=1"}), 0, side({0}), side({9}, 0)) ==
          "9 against 0 scores 6");
}

TEST_CASE("every tie case") {
    const auto settled = [](const Names& assignments, Army first, Army second) {
        const Rules rules = rules_with(assignments);
        return verdict(rules, fight(rules, side(first), side(second)));
    };
    CHECK(settled({}, {5, 1, 1}, {1, 2, 2}) == "First wins on points");
    CHECK(settled({}, {3, 3, 2}, {2, 2, 4}) == "First wins on boroughs, 2 to 1: level on points");
    CHECK(settled({}, {2, 2, 4}, {3, 3, 2}) == "Second wins on boroughs, 2 to 1: level on points");
    CHECK(settled({}, {3, 2}, {2, 3}) ==
          "Second wins by the tie rule: level on points and boroughs");
    CHECK(settled({}, {}, {}) == "Second wins by the tie rule: level on points and boroughs");
    CHECK(settled({"tie_winner=first"}, {3, 2}, {2, 3}) ==
          "First wins by the tie rule: level on points and boroughs");
    CHECK(settled({"tie_winner=draw"}, {3, 2}, {2, 3}) == "A draw: level on points and boroughs");
    CHECK(settled({"borough_tiebreak=false"}, {3, 3, 2}, {2, 2, 4}) ==
          "Second wins by the tie rule: level on points");
    CHECK(settled({"borough_tiebreak=false", "tie_winner=draw"}, {3, 3, 2}, {2, 2, 4}) ==
          "A draw: level on points");
}

TEST_CASE("keys are first words, or whole names where those clash") {
    CHECK(rules_with().keys == Names{"leaf", "sand", "cloud", "stone", "mist"});
    CHECK(rules_with({"boroughs=[Old Town,Old  Port,Hill Top]"}).keys ==
          Names{"old-town", "old-port", "hill"});
    CHECK(rules_with().find_borough(" STONE village") == 3);
}

TEST_CASE("rules at odds are refused by name") {
    CHECK_REFUSED(game_with({"turns_min=30"}), "turns_min (30) must not be above turns_max (25)");
    CHECK_REFUSED(game_with({"weights=[1,2]"}), "weights must have one number for each of the 5");
    CHECK_REFUSED(game_with({"weights=[1,2,3,4,0]"}), "from 1 to 100");
    CHECK_REFUSED(game_with({"boroughs=[One]"}), "2 to 16");
    CHECK_REFUSED(game_with({"boroughs=[One,one]"}), "would share the key");
    CHECK_REFUSED(game_with({R"(boroughs=["One"," "])"}), "empty");
}

TEST_CASE("the phases follow the parameters") {
    const auto shape = [](const Names& assignments) {
        return join(moves_of(played(setup_of({"even", "even"}, 1, assignments))));
    };
    const Names bare{"opening_soldiers=0", "base_multiplier=1", "turns_min=0", "turns_max=0"};
    const auto plus = [&](const Names& more) {
        Names all = bare;
        all.insert(all.end(), more.begin(), more.end());
        return all;
    };
    CHECK(shape(bare) == "turns 0");
    CHECK(shape(plus({"turns_min=1", "turns_max=1"})) == "turns 1, reinforce leaf, reinforce leaf");
    CHECK(shape(plus({"capture_multiplier=2"})).starts_with("base "));
    CHECK(field_of(played(setup_of({}, 1, plus({"handicap=3"}))), "first.placed") == "3");
    CHECK(field_of(played(setup_of({}, 1, plus({"handicap=-3"}))), "second.placed") == "3");
    CHECK(field_of(played(setup_of({}, 1, plus({"handicap=-3"}))), "first.placed") == "0");
}

TEST_CASE("a refused move names its cause and changes nothing") {
    Match match(setup_of({"human", "human"}, 1, {"opening_soldiers=1"}));
    CHECK_REFUSED(play_moves(match, "base leaf"), "the opening is not complete");
    CHECK_REFUSED(play_moves(match, "place rain"), "unknown borough 'rain'");
    play_moves(match, "place leaf, place leaf, base stone");
    CHECK_REFUSED(play_moves(match, "base stone"), "First has taken that base");
    play_moves(match, "base leaf");
    CHECK_REFUSED(play_moves(match, "turns 9"), "turns_min");
    play_moves(match, "turns 10");
    CHECK_REFUSED(play_moves(match, "place leaf"), "the set-up is over");
    CHECK_REFUSED(play_moves(match, "scout leaf"), "no scouts");
    CHECK_REFUSED(play_moves(match, "march leaf sand 1"), "no marches");
    CHECK(match.nodes().size() == 6);
}

TEST_CASE("who knows what") {
    Match match = small_game({});
    play_moves(match, "reinforce cloud");
    CHECK(join(moves_of(match, kFirst)) ==
          "place leaf, place leaf, place ?, place ?, base leaf, base ?, turns ?, reinforce cloud");
    CHECK(
        join(moves_of(match, kSecond)) ==
        "place ?, place ?, place sand, place sand, base leaf, base mist, turns ?, reinforce cloud");
    CHECK(field_of(match, "second.opening.sand", kFirst) == "?");
    CHECK(field_of(match, "second.base", kFirst) == "?");
    CHECK(field_of(match, "first.base", kSecond) == "leaf");
    CHECK(field_of(match, "first.reinforced.cloud", kSecond) == "1");
    CHECK(field_of(match, "turns", kSecond) == "?");

    const Match open = small_game({"setup=open"});
    CHECK(field_of(open, "second.opening.sand", kFirst) == "2");
    CHECK(field_of(open, "second.base", kFirst) == "mist");
    CHECK(field_of(open, "turns", kFirst) == "?");
}

TEST_CASE("views of games that differ in every secret are equal") {
    const BoroughBattle game;
    const auto view_of = [&](const char* opening, const char* rest, std::optional<int> turns) {
        Match match(setup_of({"even", "human"}, 1));
        match.set_turns(turns);
        play_on(match);
        for (int soldier = 0; soldier < 10; ++soldier) play_moves(match, opening);
        play_moves(match, rest);
        return game.view(StateRef(match.state()).as<BoroughBattle>(), kFirst);
    };
    CHECK(view_of("place leaf", "base leaf, base sand, turns 10", std::nullopt) ==
          view_of("place mist", "base leaf, base mist, turns 25", 99));
}

TEST_CASE("simultaneous reinforcements are announced once both have moved") {
    Match match = small_game({"reinforcements=simultaneous"});
    play_moves(match, "reinforce cloud");
    CHECK(moves_of(match, kSecond).back() == "?");
    CHECK(field_of(match, "first.reinforced.cloud", kSecond) == "0");
    play_moves(match, "reinforce stone");
    CHECK_SAYS(join(moves_of(match, kSecond)), "reinforce cloud, reinforce stone");
    CHECK(field_of(match, "first.reinforced.cloud", kSecond) == "1");
}

TEST_CASE("hidden reinforcements stay hidden until the battle") {
    Match match = small_game({"reinforcements=hidden"});
    play_moves(match, "reinforce cloud, reinforce stone");
    CHECK_SAYS(join(moves_of(match, kSecond)), "reinforce ?, reinforce stone");
    CHECK(field_of(match, "first.reinforced.cloud", kSecond) == "?");
    match.set_turns(1);
    CHECK(field_of(match, "first.reinforced.cloud", kSecond) == "1");
}

TEST_CASE("a scout costs the turn, and its finding goes to the scout alone") {
    Match match = small_game({"scouts=2"});
    play_moves(match, "scout sand, reinforce mist, scout mist");
    CHECK(match.log(match.cursor(), kFirst).back().finding == "1 soldier, the base");
    CHECK(match.log(match.cursor(), kSecond).back() == LogLine{kFirst, "scout mist"});
    CHECK(field_of(match, "second.army.sand", kFirst) == "2");
    CHECK(field_of(match, "second.base", kFirst) == "mist");
    CHECK(field_of(match, "first.army.sand") == "0");
    play_moves(match, "reinforce mist");
    CHECK_REFUSED(play_moves(match, "scout leaf"), "no scouts left");
}

TEST_CASE("a march moves up to three soldiers, and gives away that they were there") {
    Match match = small_game({"marches=1"});
    CHECK_REFUSED(play_moves(match, "march leaf sand 3"), "too few soldiers");
    CHECK_REFUSED(play_moves(match, "march leaf leaf 1"), "another borough");
    CHECK_REFUSED(play_moves(match, "march leaf sand 4"), "from 1 to 3");
    play_moves(match, "march leaf sand 2");
    CHECK(field_of(match, "first.army.leaf") == "0");
    CHECK(field_of(match, "first.army.sand") == "2");
    CHECK(field_of(match, "first.opening.leaf", kSecond) == "2");
    play_moves(match, "reinforce leaf");
    CHECK_REFUSED(play_moves(match, "march sand leaf 1"), "no marches left");
}
