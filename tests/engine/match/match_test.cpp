#include <set>

#include "engine/match/story.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

bool starts_with(const Names& whole, const Names& start) {
    return start.size() <= whole.size() && std::equal(start.begin(), start.end(), whole.begin());
}

Names moves_by(const Match& match, Seat seat) {
    Names moves;
    for (const LogLine& line : match.log(match.cursor(), kAllSeeing)) {
        if (line.actor == seat && !line.move.starts_with("base")) moves.push_back(line.move);
    }
    return moves;
}

Match twelve_of_twenty() {
    return played(setup_of({"greedy"}, 5, {"turns_min=20", "turns_max=20"}), {.turn = 12});
}

}  // namespace

TEST_CASE("going back and stepping again repeats the moves, on the same line") {
    Match match = played(setup_of({"greedy"}, 5));
    const Names moves = moves_of(match);
    match.go_to(kRoot);
    play_on(match);
    CHECK(moves_of(match) == moves);
    CHECK(match.nodes().size() == moves.size() + 1);
}

TEST_CASE("one seat's bot, and the size of the opening, leave the other draws alone") {
    const Match usual = played(setup_of({"random"}, 9));
    const Match other_bot = played(setup_of({"greedy"}, 9));
    CHECK(moves_by(other_bot, 1) == moves_by(usual, 1));
    CHECK(moves_by(other_bot, kChance) == moves_by(usual, kChance));
    Names one_more = moves_by(played(setup_of({"random"}, 9, {"handicap=1"})), 0);
    one_more.erase(one_more.begin() + 10);
    CHECK(one_more == moves_by(usual, 0));
}

TEST_CASE("an override changes no draw, inside the range or outside it") {
    Setup setup = setup_of({"greedy"}, 5);
    setup.turns = 200;
    const Names longest = moves_of(played(setup));
    for (const int turns : {0, 3, 17, 40}) {
        setup.turns = turns;
        const Match match = played(setup);
        CHECK(field_of(match, "turn") == std::to_string(turns));
        CHECK(starts_with(longest, moves_of(match)));
    }
}

TEST_CASE("a low override holds the battle there and keeps the later moves") {
    Match match = twelve_of_twenty();
    play_moves(match, "reinforce mist");
    const Names moves = moves_of(match);
    for (const int turns : {12, 5, 0}) {
        match.set_turns(turns);
        CHECK(match.over());
        CHECK(field_of(match, "turn") == std::to_string(turns));
    }
    match.set_turns(30);
    CHECK_FALSE(match.over());
    play_on(match);
    CHECK(field_of(match, "turn") == "30");
    CHECK(starts_with(moves_of(match), moves));

    match.set_turns(std::nullopt);
    CHECK(match.over());
    CHECK(field_of(match, "turn") == "20");
    CHECK_REFUSED(match.set_turns(201), "0 to 200");
    CHECK_FALSE(match.setup().turns);
}

TEST_CASE("the turn count can be read before it is rolled") {
    for (int seed = 0; seed < 20; ++seed) {
        const Match match = played(setup_of({}, seed));
        CHECK(match.game().rolled_turns(match.node(kRoot).state, match.luck(kRoot)) ==
              match.game().turn(match.state()));
    }
}

TEST_CASE("a reroll keeps the position and redraws among the counts still possible") {
    Setup setup = setup_of({}, 0);
    while (played(setup).game().turn(played(setup).state()) < 22) ++setup.seed;
    const Match before = played(setup, {.turn = 20});
    std::set<std::string> counts;
    std::set<Names> endings;
    for (int seed = 0; seed < 60; ++seed) {
        Match match = before;
        match.reroll(seed);
        CHECK(moves_of(match) == moves_of(before));
        counts.insert(field_of(match, "turns"));
        play_on(match);
        endings.insert(moves_of(match));
    }
    CHECK(counts == std::set<std::string>{"21", "22", "23", "24", "25"});
    CHECK(endings.size() > 40);
}

TEST_CASE("a reroll leaves an overridden count and its roll alone") {
    Match match = played(setup_of({}, 4), {.turn = 3});
    const std::string rolled = field_of(match, "turns");
    match.set_turns(8);
    match.reroll(77);
    CHECK(field_of(match, "turns") == "8");
    match.set_turns(std::nullopt);
    CHECK(field_of(match, "turns") == rolled);
    play_on(match);
    CHECK_REFUSED(match.reroll(1), "nothing is still to come");
}

TEST_CASE("a scoring rule keeps the moves, and a rule of legality starts again") {
    Match match = twelve_of_twenty();
    const Names moves = moves_of(match);
    const std::string score = field_of(match, "first.score");
    CHECK(match.set_game(game_with({"turns_min=20", "turns_max=20", "weights=[7,7,7,7,7]"})));
    CHECK(moves_of(match) == moves);
    CHECK(std::stoi(field_of(match, "first.score")) == 7 * std::stoi(score));
    for (const char* change :
         {"opening_soldiers=11", "base_multiplier=1", "boroughs=[A,B,C,D,E,F]"}) {
        Match changed = twelve_of_twenty();
        CHECK_FALSE(changed.set_game(game_with({"turns_min=20", "turns_max=20", change})));
        CHECK(changed.nodes().size() == 1);
        CHECK(changed.setup().seed == 5);
    }
}

TEST_CASE("a run of moves by hand is played whole or not at all") {
    Match match(setup_of({"human"}, 1));
    const AnyGame& game = match.game();
    const std::array moves{game.parse_move("place leaf"), game.parse_move("base leaf")};
    CHECK_REFUSED(match.play_by_hand(moves), "not allowed");
    CHECK(match.nodes().size() == 1);
    CHECK(play_on(match) == Halt::Person);
}

TEST_CASE("going back a turn lands where the turn began") {
    Match match = played(setup_of({}, 1), {.turn = 2});
    play_on(match, {.steps = 1});
    for (const char* turn : {"2", "1", "0"}) {
        match.go_to(previous_turn(match));
        CHECK(field_of(match, "turn") + field_of(match, "to_move") == turn + std::string("first"));
    }
    CHECK(previous_turn(match) == kRoot);
}

TEST_CASE("the story of a match is told as its viewer knows it") {
    Match match = played(setup_of({"even", "even"}, 1), {.turn = 1});
    match.reroll(5);
    const auto told = [&](Seat viewer) {
        Names briefs;
        for (const StoryRow& row : tell_story(match, match.line(), viewer)) {
            briefs.push_back(row.title + ": " + join(names_of(row.entries, &StoryEntry::brief)));
        }
        return join(briefs, "; ");
    };
    CHECK_SAYS(told(kAllSeeing), "Placement: 2-2-2-2-2; Placement: 2-2-2-2-2;");
    CHECK_SAYS(told(kAllSeeing), "on seed 5");
    CHECK_SAYS(told(0), "Placement: 2-2-2-2-2; Placement: 10 in secret;");
    CHECK(told(0).ends_with("Bases: Base ?; Roll: ? turns; 1: Leaf, Leaf"));
}
