// The gallery, and the way from one of Play's screens to the next.

#include "tests/app/playing.h"

namespace borough::test::playing {

TEST_CASE("Play opens on a gallery, and remembers what was chosen") {
    const Scratch data;
    ui::UserFiles files(data.path());
    {
        Screen screen(setup_of({}, 1));
        screen.click("Play");
        for (const GameKind& kind : catalog()) CHECK(screen.has(kind.title));
        for (const char* label :
             {"Borough Battle", "Fair", "Second", "Echo", "All games", "King's Flight", "Hard"})
            screen.click(label);
        files.save(screen.dashboard().preferences());
    }
    Screen screen(data.path());
    screen.dashboard().preferences() = files.load_preferences();
    CHECK(screen.dashboard().preferences().play.last_game == "kings-flight");
    screen.click("Start");
    CHECK(play_session(screen).match().setup().player_texts() ==
          Names{"master:habit=echoing", "human"});
    CHECK_SAYS(screen.text(), "Fair rules · Echo");
}

TEST_CASE("a click that was meant for the last screen does nothing on the next") {
    const Scratch data;
    Screen screen(data.path());
    const auto click_again = [&](int times) {
        screen.hasty = true;
        for (int click = 0; click < times; ++click) screen.click_at(ImGui::GetIO().MousePos);
        screen.hasty = false;
    };
    start(screen,
          setup_of({"human", "human"}, 1, {"reinforcements=simultaneous", "opening_soldiers=1"}));
    screen.click("Ready");
    click_again(3);
    CHECK_SAYS(screen.text(), "place 1 soldier");
    screen.pass_time(0.6);
    click_again(1);
    CHECK_SAYS(screen.text(), "confirm the opening");

    start(screen, with_turns(setup_of({"human", "classic"}, 1), 3));
    screen.press(ImGuiKey_F);
    press_move(screen, ImGuiKey_Enter);
    screen.click("Cloud Village");
    click_again(1);
    CHECK(play_field(screen, "turn") == "0");
    screen.pass_time(0.6);
    while (!play_session(screen).match().over()) click_again(1);
    click_again(8);
    CHECK(screen.has("Skip"));
    screen.click("Skip");
    screen.click("Rematch");
    click_again(1);
    CHECK_FALSE(play_session(screen).seeking_hint());
    CHECK(play_session(screen).aids().empty());
}

TEST_CASE("Sandbox's notices stay out of Play, and a file dropped on Play is answered there") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().session().tell(ui::Notice::Kind::Error, "A bot has crashed");
    screen.settle();
    CHECK(screen.text().find("crashed") == std::string::npos);
    screen.dashboard().drop_file(data.write("broken.json", "{"));
    screen.settle();
    CHECK_SAYS(screen.text(), "broken.json");
    screen.click("Sandbox");
    CHECK(screen.text().find("broken.json") == std::string::npos);
}

TEST_CASE("in Sandbox an illustrated board has the room, until a tab below it is opened") {
    Screen screen(Setup{find_game("kings-flight").make(), {{"human"}, {"smart"}}, 1}, 0,
                  {1280, 720});
    const float folded = screen.box("Score").Min.y;
    CHECK(folded > 660);
    screen.click("State");
    CHECK(screen.box("Score").Min.y < folded - 100);
    screen.click("Fold");
    CHECK(screen.box("Score").Min.y == folded);
}

}  // namespace borough::test::playing
