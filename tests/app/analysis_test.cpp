#include "app/ui/chance.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

const Names kShort{"turns_min=3", "turns_max=7", "opening_soldiers=5"};

void turn_on(Screen& screen) {
    screen.click("Win chance");
    screen.click("Turn analysis on");
}

void turn_exact_on(Screen& screen) {
    turn_on(screen);
    screen.pick("Analysis", "Best play against a random opponent");
}

void check_shows(Screen& screen, const AnalysisOptions& options) {
    const Evaluation values = Analysts(screen.match().setup().game)
                                  .of(options)
                                  .evaluate(screen.match().state(), Effort::Full, {});
    REQUIRE(values.moves.size() == 5);
    for (const MoveValue& value : values.moves)
        CHECK_SAYS(screen.text(), ui::chance_text(value.chance, true));
    // The bar and the best borough show the same figure.
    CHECK(std::ranges::count(screen.probe().texts, ui::chance_text(values.chance, true)) >= 2);
}

}  // namespace

TEST_CASE("the bar and the boroughs show the values, and follow See as and the terms") {
    Screen screen(setup_of({"random", "classic"}, 12, kShort), 1);
    turn_exact_on(screen);
    CHECK_SAYS(screen.text(), "exact");
    check_shows(screen, {0, Sight::All});
    screen.pick("Analysis", "Best play against a perfect opponent");
    screen.pick("Analysis", "The turn count is known");
    check_shows(screen, {0, Sight::All, Opposition::Perfect, true});
    screen.pick("See as", "First seat");
    check_shows(screen, {.assume = {"classic", {}}});
    screen.pick("Analysis", "Turn analysis off");
    CHECK_FALSE(screen.has("Analysis"));
}

TEST_CASE("one bar gives the seated players' chances, which add up to 100%") {
    Screen screen(setup_of({"even", "greedy"}, 12, kShort), 1);
    turn_on(screen);
    const Match& match = screen.match();
    const Evaluation values = Analysts(match.setup().game)
                                  .of(seated_options(match, match.line(), 0, Sight::All))
                                  .evaluate(match.state(), Effort::Full, {});
    const double first = std::round(100 * values.chance) / 100;
    CHECK_SAYS(screen.text(), "Seated players");
    CHECK_SAYS(screen.text(), ui::chance_text(first, false));
    CHECK_SAYS(screen.text(), ui::chance_text(1 - first, false));
}

TEST_CASE("the bar says that master stands in for a person") {
    Screen person(setup_of({"human", "greedy"}, 12, kShort), kSetUp);
    turn_on(person);
    CHECK_SAYS(person.text(), "master for human");
}

TEST_CASE("the terms of the analysis are remembered") {
    const Scratch scratch;
    ui::Preferences preferences;
    preferences.analysis = {true, Opposition::Perfect, true};
    ui::UserFiles(scratch.path("")).save(preferences);
    CHECK(ui::UserFiles(scratch.path("")).load_preferences().analysis == preferences.analysis);
}

TEST_CASE("moving on cancels the analysis of the position that was left") {
    Screen screen(setup_of({"random", "classic"}, 12));
    screen.patient = false;
    turn_on(screen);
    screen.click("Play");
    CHECK_FALSE(screen.dashboard().session().workers().busy());
}

TEST_CASE("a seat's analysis draws the same whatever the secrets") {
    std::vector<ImGuiID> pictures;
    for (const char* opening : {"leaf", "mist"}) {
        Setup setup = setup_of({"even", "human"}, 1, kShort);
        setup.turns = opening[0] == 'l' ? 6 : 7;
        Match match = played(setup);
        for (int soldier = 0; soldier < 5; ++soldier)
            play_moves(match, std::string("place ") + opening);
        play_moves(match, std::string("base sand, base ") + opening + ", turns 5");
        for (int turn = 0; turn < 4; ++turn) play_moves(match, "reinforce leaf, reinforce stone");
        Screen screen(match, kSetUp);
        screen.pick("See as", "First seat");
        turn_on(screen);
        pictures.push_back(Screen::picture());
        screen.click("Review");
        CHECK_FALSE(screen.has("Review Second"));
        pictures.push_back(Screen::picture());
    }
    CHECK(pictures[0] == pictures[2]);
    CHECK(pictures[1] == pictures[3]);
}

TEST_CASE("the strip gives each possible ending, and reasoning gives the move's cost") {
    Setup setup = setup_of({"greedy", "classic"}, 12, kShort);
    setup.turns = 6;
    Screen screen(setup, 6);
    turn_on(screen);
    CHECK_SAYS(screen.text(), "It cost ");
    CHECK_FALSE(screen.has("Ending after turn 2"));
    CHECK_FALSE(screen.has("Ending after turn 7"));
    screen.hover("Ending after turn 4");
    screen.pass_time(1);
    setup.turns = 4;
    const Match shorter = played(setup);
    CHECK_SAYS(screen.text(),
               "A battle after turn 4: " +
                   setup.game->seat_name(setup.game->outcome(shorter.state()).winner) + " wins");
    screen.click("Ending after turn 4");
    CHECK(screen.field("turn") == "4");
}

TEST_CASE("the review names a better move, and lets the user retry") {
    Match match(setup_of({"human", "classic"}, 12, kShort));
    play_moves(match, "place leaf, place sand, place cloud, place stone, place mist");
    play_on(match);
    play_moves(match, "base stone");
    while (play_on(match) == Halt::Person) play_moves(match, "reinforce leaf");
    Screen screen(match, kSetUp);
    screen.click("Review");
    for (const char* words :
         {"better: ", "Luck: hidden set-up", "Skill: own moves", "sets up as classic does"})
        CHECK_SAYS(screen.text(), words);
    screen.click("Retry");
    CHECK(screen.field("to_move") == "first");
    CHECK(screen.dashboard().session().viewer() == 0);
    screen.press(ImGuiKey_4);
    CHECK(screen.match().nodes().size() > match.nodes().size());
}

TEST_CASE("the values follow a change of rules, and the bar says when a draw counts half") {
    Screen screen(setup_of({"even", "even"}, 12, kShort), 1);
    turn_exact_on(screen);
    Names rules = kShort;
    rules.emplace_back("tie_winner=draw");
    screen.dashboard().session().set_rules(find_game("borough"), game_with(rules)->settings(),
                                           "draws");
    screen.settle();
    check_shows(screen, {0, Sight::All});
    CHECK_SAYS(screen.text(), "Win + ½ draw");
}

TEST_CASE("a review under way lists only grades that it will keep, with no sums yet") {
    Screen screen(played(setup_of({"random", "greedy"}, 12, kShort)), kSetUp);
    screen.patient = false;
    screen.click("Review");
    Names losses;
    while (screen.text().find("Reviewing…") != std::string::npos) {
        CHECK(screen.text().find("Skill: own moves") == std::string::npos);
        for (const std::string& words : screen.probe().texts) {
            if (words.starts_with("Blunder") || words.starts_with("Mistake") ||
                words.starts_with("Inaccuracy"))
                losses.push_back(words);
        }
        screen.dashboard().session().workers().wait(std::chrono::milliseconds(10));
        screen.frame();
    }
    CHECK_SAYS(screen.text(), "Skill: own moves");
    for (const std::string& words : losses) CHECK_SAYS(screen.text(), words);
}
