#include "tests/app/screen.h"
#include "tests/engine/games/clearance/stories.h"

namespace clearance_tests {

using namespace borough;
using namespace borough::test;

namespace {

/// A choice's own words, which its deed quotes.
std::string label_of(const AnyGame& game, Move move) {
    const std::string deed = game.words(move).deed;
    const std::size_t first = std::string_view("picks ‘").size();
    return deed.substr(first, deed.rfind("’") - first);
}

/// Checks that just the legal choices are on the screen, and returns how many are not.
int hidden_choices(const Screen& screen, const Match& match) {
    const AnyGame& game = match.game();
    const std::string here = "choose " + field_of(match, "node") + " ";
    int hidden = 0;
    for (Move move = 0; game.words(move).text != "nothing"; ++move) {
        if (!game.words(move).text.starts_with(here)) continue;
        const bool legal = game.refusal(match.state(), move) == nullptr;
        CHECK(screen.has(label_of(game, move)) == legal);
        hidden += legal ? 0 : 1;
    }
    return hidden;
}

}  // namespace

TEST_CASE("the story is read to an ending by clicks, and a hidden choice is never shown") {
    const Scratch data;
    Screen screen(data.path(), {960, 540});
    screen.dashboard().preferences().play.reduced_motion = true;
    screen.pick("Game", "Above Your Clearance");
    screen.enter("Known seed", "2");
    const auto match = [&]() -> const Match& {
        return screen.dashboard().play().play_session()->match();
    };
    int hidden = 0;
    while (!match().over()) {
        if (match().actor() == 0) {
            hidden += hidden_choices(screen, match());
            const auto bot = make_player(match().game(), {"smart"}, 0);
            screen.click(
                label_of(match().game(), ask(match(), match().cursor(), *bot, "smart").move));
        }
        screen.settle();
    }
    CHECK(hidden > 0);
    CHECK_SAYS(screen.text(), "SCORE");
    CHECK_SAYS(screen.text(),
               match().game().outcome(match().state()).winner == 0 ? "You win!" : "FILE CLOSED");
    CHECK_SAYS(screen.text(), "A new ending! You have found 1 of 16 endings.");
    screen.click("Menu");
    CHECK_SAYS(screen.text(), "1 of 16 endings found");
    CHECK(screen.text().find("Drawn") == std::string::npos);
    CHECK(ui::PlayStore(data.path()).read_record().progress_in("clearance").endings.size() == 1);
    screen.click("Start");
    screen.press(ImGuiKey_3);
    CHECK(field_of(match(), "node") == "confession");
}

TEST_CASE("Sandbox shows why a choice is hidden, lists flaws and jumps to a node") {
    Screen screen(match_of(errand_with("to = \"maze\" }", "to = \"maize\" }")));
    CHECK_SAYS(screen.text(), "Hidden: there is no node 'maize'");
    screen.click("2. Walk on");
    CHECK(screen.field("node") == "door");
    CHECK_SAYS(screen.text(), "Hidden: needs the flag key set");
    CHECK_SAYS(screen.text(), "70% to door, −1 clone");

    screen.click("Flaws (2)");
    CHECK_SAYS(screen.text(), "Broken link: 'hall' leads to 'maize'");
    screen.click("Line 19");
    screen.click("Node");
    screen.click("Jump here");
    CHECK(screen.field("node") == "maze");
    screen.click("Reader");
    screen.click("See what happens");
    CHECK(join(moves_of(screen.match())).find("choose maze on") != std::string::npos);
}

TEST_CASE("the map pans, zooms and picks a node, and follows a change of story") {
    Screen screen(match_of(plain_story(15)), 0, {1440, 720});
    const auto shows = [&](const char* id) { return std::ranges::count(screen.probe().texts, id); };
    CHECK(shows("n12") == 0);
    screen.drag("Story map", {0, -300});
    CHECK(shows("n12") + shows("n7") == 2);
    screen.click("Zoom in");
    screen.click("Zoom in");
    CHECK(shows("n7") == 0);
    screen.click("Here");
    const float row = 58 * 0.85F * 1.4F * 1.4F;
    screen.click_at(screen.box("Story map").GetCenter() + ImVec2{0, row});
    CHECK_SAYS(screen.text(), "Room 1.");
    screen.click("Fit");
    CHECK(shows("n1") + shows("n14") == 2);

    screen.dashboard().session().set_content(find_game("clearance"), kErrand, "errand");
    screen.settle();
    CHECK_SAYS(screen.text(), "A hall.");
    CHECK(shows("maze") == 1);
}

TEST_CASE("a story of 400 nodes can be mapped whole and read") {
    Screen screen(match_of(long_story(400)), 0, {1280, 720});
    screen.click("Fit");
    screen.press(ImGuiKey_2);
    CHECK(screen.field("node") + " " + screen.field("credits") == "n1 63");
}

}  // namespace clearance_tests
