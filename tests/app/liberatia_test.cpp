#include "app/play/new_game.h"
#include "engine/content/content.h"
#include "tests/app/screen.h"

namespace liberatia_tests {

using namespace borough;
using namespace borough::test;

namespace {

Match at_first_choice(const Settings& settings = {}) {
    Match match({.game = find_game("liberatia").make(settings), .players = {{"human"}}, .seed = 1});
    play_moves(match, "bonus recruit, plan raid");
    return match;
}

/// Makes by real widgets the move that `smart` would.
void click_smart_move(Screen& screen, const Match& match) {
    const AnyGame& game = match.game();
    const Move move = ask(match, match.cursor(), *make_player(game, {"smart"}, 0), "smart").move;
    const Names labels = split(game.words(move).brief, ":");
    if (labels.size() > 1) screen.click(labels[1]);
    const std::size_t before = moves_of(match).size();
    screen.click(labels[0]);
    screen.settle();
    REQUIRE(moves_of(match).at(before) == game.words(move).text);
}

}  // namespace

TEST_CASE("Liberatia is played to its ending by mouse, with no text cut short") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().preferences().play.reduced_motion = true;
    screen.pick("Game", "The Liberation of Liberatia");
    screen.click("Thaw");
    screen.enter("Known seed", "3");
    const auto match = [&]() -> const Match& {
        return screen.dashboard().play().play_session()->match();
    };
    screen.settle();
    while (!match().over()) {
        CHECK(join(screen.probe().shortened) == "");
        click_smart_move(screen, match());
    }
    CHECK(field_of(match(), "ending") == "liberated");
    CHECK_SAYS(screen.text(), "Liberatia is free!");
    screen.click("Play again");
    CHECK(field_of(match(), "deposed") == "0");
}

TEST_CASE("Liberatia's board leads with each chance and effect, and a tooltip has the sum") {
    const Scratch data;
    Screen screen(data.path(), {960, 540});
    screen.dashboard().play().start(ui::adopt(at_first_choice(), false));
    screen.settle();
    for (const char* words :
         {"79%", "Gains 8 followers", "Recruit +20", "Pressure +0", "Regime's plan: Dawn raid",
          "Needs at least 25 followers", "20 followers"})
        CHECK_SAYS(screen.text(), words);
    CHECK(join(screen.probe().shortened) == "");
    CHECK(screen.text().find(" base") == std::string::npos);
    screen.hover("Hold a rally");
    screen.pass_time(1);
    CHECK_SAYS(screen.text(), "65 base chance");
}

TEST_CASE("keys aim at an overlord and try an action, but not one that is closed") {
    Screen screen(at_first_choice(), kSetUp);
    screen.press(ImGuiKey_9);
    CHECK(moves_of(screen.match()).size() == 2);
    screen.press(ImGuiKey_T);
    screen.press(ImGuiKey_7);
    CHECK(moves_of(screen.match()).at(2) == "try bins skim");
}

TEST_CASE("the news tells both rolls, and a defeat has its own ending") {
    Match match = at_first_choice({{"followers", 3}, {"undecided", 1}});
    play_moves(match, "try leaflets, success, success");
    const Screen screen(match, kSetUp);
    for (const char* words :
         {"1 ask if there is a sequel", "4 taken away to be calmed", "The regime holds everyone"})
        CHECK_SAYS(screen.text(), words);
}

TEST_CASE("the most overlords and actions, with odd names, all get a place on the board") {
    std::string content(built_in_content("liberatia"));
    const std::string name = "name = '%s ## " + std::string(90, 'W') + "'\n";
    for (const char* id : {"a", "b", "c"})
        content += "[[overlord]]\ndossier = 'x'\n" + name + "id = '" + id + "'\n";
    for (const char* id : {"a", "b", "c", "d", "e", "f", "g", "last"})
        content += "[[action]]\nkind = 'depose'\n" + name + "id = '" + id + "'\n";
    Screen screen(at_first_choice({{"content", content}}), kSetUp, {1280, 720});
    screen.click("Doctor Fibb");
    screen.click("%s ## " + std::string(90, 'W'));
    CHECK(moves_of(screen.match()).at(2) == "try last fibb");
}

}  // namespace liberatia_tests
