#pragma once

#include "app/play/new_game.h"
#include "tests/app/screen.h"

// What the tests of Borough Battle in Play share.

namespace borough::test::playing {

inline ui::PlaySession& play_session(Screen& screen) {
    REQUIRE(screen.dashboard().play().play_session() != nullptr);
    return *screen.dashboard().play().play_session();
}

inline std::string play_field(Screen& screen, const char* name) {
    return field_of(play_session(screen).match(), name);
}

inline void start(Screen& screen, const Setup& setup) {
    screen.dashboard().play().start(ui::adopt(Match(setup), false));
    screen.settle();
}

/// Waits for the other side, and takes the screen over if it is asked to.
inline void press_move(Screen& screen, ImGuiKeyChord key) {
    screen.press(key);
    screen.pass_time(0.6);
    if (screen.has("Ready")) screen.press(ImGuiKey_Space);
}

inline void set_up(Screen& screen) {
    screen.press(ImGuiKey_F);
    press_move(screen, ImGuiKey_Enter);
    press_move(screen, ImGuiKey_4);
}

inline void play_to_the_battle(Screen& screen) {
    while (!play_session(screen).match().over()) press_move(screen, ImGuiKey_2);
}

inline Setup with_turns(Setup setup, int turns) {
    setup.turns = turns;
    return setup;
}

/// What is on the screen, also with the mouse resting on each thing that explains itself.
inline std::vector<std::string> looks(Screen& screen) {
    std::vector<std::string> seen{screen.text(), std::to_string(Screen::picture())};
    for (const ImVec2 place :
         {ImVec2{140, 300}, {1140, 300}, {640, 85}, {640, 690}, {1200, 80}, {40, 690}}) {
        ImGui::GetIO().AddMousePosEvent(place.x, place.y);
        screen.pass_time(0.5);
        seen.insert(seen.end(), {screen.text(), std::to_string(Screen::picture())});
    }
    return seen;
}

}  // namespace borough::test::playing
