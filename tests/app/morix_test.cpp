#include "app/play/new_game.h"
#include "engine/content/content.h"
#include "tests/app/screen.h"

namespace morix_tests {

using namespace borough;
using namespace borough::test;

namespace {

Match colony_after(std::string_view moves, const Settings& settings = {}) {
    Match match({find_game("morix").make(settings), {{"human"}}, 1});
    play_moves(match, moves);
    return match;
}

/// Makes by real widgets the move that `smart` would.
void click_a_move(Screen& screen, const Match& match) {
    const AnyGame& game = match.game();
    const Move move = ask(match, match.cursor(), *make_player(game, {"smart"}, 0), "smart").move;
    const Names words = split(game.words(move).text);
    if (words[0] == "move") screen.click(capitalised(words[1]));
    screen.click(words[0] == "move" ? capitalised(words[2]) : game.words(move).brief);
}

}  // namespace

TEST_CASE("Morix: a whole game by mouse ends with the score and its upgrades") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().preferences().play.reduced_motion = true;
    screen.dashboard().play().start(
        ui::adopt(colony_after("", {{"fortune", 200}, {"output", 200}}), false));
    screen.settle();
    const Match& match = screen.dashboard().play().play_session()->match();
    while (!match.over()) {
        CHECK(join(screen.probe().shortened) == "");
        const NodeId before = match.cursor();
        if (match.actor() == 0) click_a_move(screen, match);
        screen.settle();
        REQUIRE(match.cursor() != before);
    }
    for (const char* words : {"Victory after", "Upgrades", "Final score"})
        CHECK_SAYS(screen.text(), words);
    CHECK_SAYS(screen.text(), field_of(match, "score"));
}

TEST_CASE("Morix: keys and drags move colonists and build, and the forecast warns") {
    Screen screen(colony_after("end, event dust_storm"), kSetUp);
    CHECK_SAYS(screen.text(), "Odile, the weather watcher");
    screen.press(ImGuiKey_2);
    CHECK(moves_of(screen.match()).back() == "choose dust_storm wait");
    screen.press(ImGuiKey_1);
    screen.press(ImGuiKey_5);
    CHECK(screen.field("crew.guard") == "1");
    for (int drags = 0; drags < 3; ++drags)
        screen.drag("Farm", screen.box("Mine").Min - screen.box("Farm").Min);
    CHECK(screen.field("crew.mine") == "5");
    CHECK_SAYS(screen.text(), "Food will run out");
    screen.press(ImGuiMod_Shift | ImGuiKey_1);
    CHECK(screen.field("built.greenhouse") == "1");
    CHECK_SAYS(screen.text(), "1 upgrade");
    screen.hover("Caves");
    screen.pass_time(1);
    CHECK_SAYS(screen.text(), "The spaceport exports some each turn");
    screen.press(ImGuiKey_Enter);
    CHECK(screen.field("hunger") == "1");
}

TEST_CASE("Morix: the goal is on the screen, upkeep is a cost, and an upgrade comes as an offer") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().play().start(ui::adopt(colony_after("end, event tinker"), false));
    screen.settle();
    for (const char* words :
         {"Goal: return to court by turn 36", "1300 credits", "uses 1 energy a turn"})
        CHECK_SAYS(screen.text(), words);
    screen.click("A windmill");
    CHECK_SAYS(screen.text(), "1 upgrade");
}

TEST_CASE("Morix: the keypad builds too") {
    Screen screen(colony_after(""), kSetUp);
    screen.press(ImGuiMod_Shift | ImGuiKey_Keypad1);
    CHECK(screen.field("built.greenhouse") == "1");
}

TEST_CASE("Morix: a hint lapses when the content changes under it") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().play().start(ui::adopt(colony_after(""), false));
    screen.settle();
    screen.click("Hint");
    REQUIRE(screen.text().find("Hint: ") != std::string::npos);
    const std::string content =
        replaced(std::string(built_in_content("morix")), "shape = \"greenhouse\"",
                 "name = 'Shed'\nshape = 'house'");
    screen.dashboard().play().play_session()->session().set_content(find_game("morix"), content,
                                                                    "mine");
    screen.settle();
    CHECK_SAYS(screen.text(), "Shed");
    CHECK(screen.text().find("Hint: ") == std::string::npos);
}

TEST_CASE("Morix: the board draws a roll in waiting, and a modder's odd names") {
    const std::string content = std::string(built_in_content("morix")) +
                                "[[event]]\nid = 'odd'\nhome = true\nname = '%s##" +
                                std::string(300, 'W') +
                                "'\ntext = '%n'\nchoice = [{ id = 'a', name = 'Same', chance = 37 "
                                "}, { id = 'b', name = 'Same' }]";
    Screen screen(colony_after("end, event odd, choose odd a", {{"content", content}}), kSetUp,
                  {1280, 720});
    CHECK_SAYS(screen.text(), "37%");
    CHECK_SAYS(screen.text(), "%s##WWW");
}

}  // namespace morix_tests
