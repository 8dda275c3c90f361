#include <fmt/format.h>

#include "tests/app/playing.h"

namespace borough::test::playing {
namespace {

/// Two people, just after the set-up. Only the first's base is known to both.
Match after_set_up(const char* firsts, const char* seconds, const char* base, int turns) {
    Match match(setup_of({"human", "human"}, turns, {"opening_soldiers=2", "scouts=1"}));
    play_moves(
        match,
        fmt::format("place {0}, place {0}, place {1}, place {1}, base leaf, base {2}, turns {3}",
                    firsts, seconds, base, turns));
    return match;
}

}  // namespace

TEST_CASE("two players share one board, which is the same whatever either hides") {
    std::vector<Names> seen;
    for (const Match& match :
         {after_set_up("leaf", "sand", "sand", 11), after_set_up("mist", "stone", "mist", 19)}) {
        const Scratch data;
        Screen screen(data.path());
        screen.dashboard().play().start(ui::adopt(match, false));
        screen.settle();
        Names& frames = seen.emplace_back();
        for (const ImGuiKey key : {ImGuiKey_1, ImGuiKey_5, ImGuiKey_2, ImGuiKey_S, ImGuiKey_3}) {
            for (const char* label : {"Ready", "Ninja peek", "Hint", "Open in Sandbox"})
                CHECK_FALSE(screen.has(label));
            screen.type("ninja");
            screen.press(ImGuiKey_H);
            screen.press(key);
            frames.push_back(std::to_string(Screen::picture()));
            for (const std::string& look : looks(screen)) frames.push_back(look);
        }
        CHECK(play_field(screen, "turn") == "2");
        CHECK(play_session(screen).aids().empty());
    }
    CHECK(seen[0] == seen[1]);
}

TEST_CASE("the shared board is covered before any secret comes back to it") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().play().start(ui::adopt(after_set_up("leaf", "sand", "sand", 11), false));
    screen.settle();
    screen.click("My secrets");
    CHECK_SAYS(screen.text(), "Pass the screen to First");
    screen.click("Ready");
    CHECK_SAYS(screen.text(), "Likely ahead");
    screen.press(ImGuiKey_1);
    CHECK(play_session(screen).shared());
    screen.press(ImGuiKey_U);
    ImGui::GetIO().AddKeyEvent(ImGuiKey_U, true);
    for (int frame = 0; frame < 30; ++frame) {
        screen.frame();
        CHECK((play_session(screen).shared() || screen.has("Ready")));
    }
    CHECK_SAYS(screen.text(), "Pass the screen to Second");
}

TEST_CASE("two players have names, look away four times, and keep a series over swapped seats") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().preferences().play.reduced_motion = true;
    screen.click("Two at one machine");
    screen.enter("Player 1", "Zoë");
    screen.enter("Known seed", "5");
    int covers = 0;
    const auto move = [&](std::initializer_list<ImGuiKey> keys) {
        covers += screen.has("Ready") ? 1 : 0;
        if (screen.has("Ready")) screen.press(ImGuiKey_Space);
        for (const ImGuiKey key : keys) screen.press(key);
    };
    CHECK_SAYS(screen.text(), "Pass the screen to Zoë");
    for (int seat = 0; seat < 2; ++seat) move({ImGuiKey_F, ImGuiKey_Enter});
    move({ImGuiKey_1});
    while (!play_session(screen).match().over()) move({ImGuiKey_2});
    CHECK(covers == 4);
    screen.click("Skip");
    CHECK_SAYS(screen.text(), "Player 2 leads the series 1–0");
    screen.click("Rematch");
    CHECK(play_session(screen).game().names == Names{"Player 2", "Zoë"});
    CHECK(play_session(screen).game().series == ui::Series{{1, 0}});
}

}  // namespace borough::test::playing
