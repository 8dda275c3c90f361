#include <set>

#include "app/boards/clearance/chart.h"
#include "engine/core/game_adapter.h"
#include "engine/games/clearance/game.h"
#include "tests/app/screen.h"
#include "tests/engine/games/clearance/stories.h"

namespace clearance_tests {

using namespace borough;
using namespace borough::test;

namespace {

const clearance::Story& story_of(const Match& match) {
    return typed_game<clearance::Clearance>(match.game()).story();
}

}  // namespace

TEST_CASE("the story is read to an ending by clicks, and a hidden choice is never shown") {
    const Scratch data;
    Screen screen(data.path(), {960, 540});
    screen.dashboard().preferences().play.reduced_motion = true;
    screen.pick("Game", "Above Your Clearance");
    screen.enter("Known seed", "2");
    const auto match = [&]() -> const Match& {
        return screen.dashboard().play().sitting()->match();
    };
    int hidden = 0;
    while (!match().over()) {
        if (match().actor() == 0) {
            const clearance::Story& story = story_of(match());
            const clearance::Page& page = story.pages[story.ids.parse(field_of(match(), "node"))];
            CHECK_SAYS(screen.text(), page.title);
            for (const int choice : page.choices()) {
                const bool legal = match().game().refusal(match().state(), choice) == nullptr;
                CHECK(screen.has(story.choices[choice].text) == legal);
                hidden += legal ? 0 : 1;
            }
            const auto bot = make_player(match().game(), {"smart"}, 0);
            screen.click(story.choices[ask(match(), match().cursor(), *bot, "smart").move].text);
        }
        screen.settle();
    }
    CHECK(hidden > 0);
    CHECK_SAYS(screen.text(), "SCORE");
    CHECK_SAYS(screen.text(),
               match().game().outcome(match().state()).winner == 0 ? "You win!" : "FILE CLOSED");
    screen.click("Rematch");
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
    Screen screen(match_of(long_story(30)));
    const auto shows = [&](const char* id) { return std::ranges::count(screen.probe().texts, id); };
    CHECK(shows("n12") == 0);
    screen.drag("Story map", {0, -300});
    CHECK(shows("n12") == 1);
    screen.click("Zoom in");
    screen.click("Zoom in");
    CHECK(shows("n12") == 0);
    screen.click("Here");
    screen.click_at(screen.box("Story map").GetCenter() +
                    ImVec2{0, ui::clearance_board::Chart::kCell.y * 0.85F * 1.4F * 1.4F});
    CHECK_SAYS(screen.text(), "Room 1.");
    screen.click("Fit");
    CHECK(shows("n1") == 0);

    screen.dashboard().session().set_content(find_game("clearance"), kErrand, "errand");
    screen.settle();
    CHECK_SAYS(screen.text(), "A hall.");
    CHECK(shows("maze") == 1);
}

TEST_CASE("a story of 4,000 nodes is laid out with a place for each, leading downwards") {
    const Match match = match_of(long_story(4000));
    const ui::clearance_board::Chart chart(story_of(match));
    std::set<std::pair<float, float>> places;
    for (const ImVec2 place : chart.places) places.emplace(place.x, place.y);
    CHECK(places.size() == 4002);
    CHECK(std::ranges::is_sorted(chart.places.begin(), chart.places.end() - 1, {}, &ImVec2::y));
}

}  // namespace clearance_tests
