#include "engine/match/replay.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("the first frame shows a match ready to step") {
    Screen screen(setup_of({"even", "even"}, 4335));
    CHECK(screen.field("phase") == "building");
    for (const char* words : {"Leaf", "Mist", "BASE", "If the battle came now", "4335", "rolled 14",
                              "Second wins by the tie rule", "2-2-2-2-2"}) {
        CHECK_SAYS(screen.text(), words);
    }
    screen.hover("Leaf Village");
    screen.pass_time(1);
    CHECK_SAYS(screen.text(), "2 against 2: equal armies score nothing");
}

TEST_CASE("stepping, going back, running and restarting") {
    const Setup setup = setup_of({"greedy"}, 4335);
    Screen screen(setup);
    screen.click("Step turn");
    screen.click("Step move");
    CHECK(screen.field("turn") + screen.field("to_move") == "1second");
    screen.click("Back one move");
    screen.click("Back");
    CHECK(screen.field("turn") == "0");

    screen.pick("Speed", "4 turns a second");
    screen.click("Run");
    screen.pass_time(1);
    screen.click("Pause");
    const int turn = std::stoi(screen.field("turn"));
    CHECK(turn >= 4);
    CHECK(turn <= 6);
    screen.pass_time(1);
    CHECK(screen.field("turn") == std::to_string(turn));

    screen.click("To battle");
    CHECK(moves_of(screen.match()) == moves_of(played(setup)));
    CHECK_SAYS(screen.text(), "Final battle, after 14 turns");
    CHECK_FALSE(screen.enabled("Step turn"));
    screen.hover("Step turn");
    screen.pass_time(1);
    CHECK_SAYS(screen.text(), "The game is over");
    screen.click("Restart");
    CHECK(screen.match().nodes().size() == 24);
    screen.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(screen.match().over());
}

TEST_CASE("keys step and scrub, but not while a field has the keyboard") {
    Screen screen(setup_of({}, 1));
    screen.click("Restart");
    for (const ImGuiKey key : {ImGuiKey_Space, ImGuiKey_DownArrow, ImGuiKey_Space, ImGuiKey_UpArrow,
                               ImGuiKey_RightArrow, ImGuiKey_RightArrow, ImGuiKey_LeftArrow}) {
        screen.press(key);
    }
    CHECK(screen.field("turn") + screen.field("to_move") == "2second");
    const NodeId cursor = screen.match().cursor();
    screen.click("Seed");
    for (const ImGuiKey key :
         {ImGuiKey_Space, ImGuiKey_1, ImGuiKey_R, ImGuiKey_LeftArrow, ImGuiKey_End}) {
        screen.press(key);
    }
    screen.press(ImGuiKey_Escape);
    CHECK(screen.match().cursor() == cursor);
    screen.enter("Seed", "8");
    screen.press(ImGuiKey_Space);
    CHECK(screen.field("turn") == "1");
    screen.press(ImGuiKey_End);
    CHECK(screen.match().over());
}

TEST_CASE("Tab reaches the controls, and Space presses the one with the focus") {
    Screen screen(setup_of({}, 1), 3);
    const auto focused = [&] {
        return ImGui::WindowRectRelToAbs(GImGui->NavWindow, GImGui->NavWindow->NavRectRel[0])
            .GetCenter();
    };
    for (int tabs = 0; tabs < 20 && !screen.box("Back").Contains(focused()); ++tabs)
        screen.press(ImGuiKey_Tab);
    screen.press(ImGuiKey_Space);
    CHECK(screen.field("turn") == "2");
    screen.press(ImGuiKey_Escape);
    screen.press(ImGuiKey_Space);
    CHECK(screen.field("turn") == "3");
}

TEST_CASE("a person places, takes back, confirms and plays to the end") {
    Screen screen(setup_of({}, 4335));
    screen.pick("First", "human");
    for (int soldier = 0; soldier < 6; ++soldier) screen.click("Leaf Village");
    screen.click("Leaf Village", ImGuiMouseButton_Right);
    screen.click("Take back");
    CHECK_FALSE(screen.enabled("Confirm"));
    screen.press(ImGuiKey_Enter);
    CHECK_SAYS(screen.text(), "The opening needs 6 soldiers more");
    for (const ImGuiKey key :
         {ImGuiKey_2, ImGuiKey_3, ImGuiKey_3, ImGuiKey_4, ImGuiKey_5, ImGuiKey_5, ImGuiKey_5}) {
        screen.press(key);
    }
    CHECK_SAYS(screen.text(), "Every soldier is placed");
    screen.press(ImGuiMod_Shift | ImGuiKey_3);
    screen.press(ImGuiKey_2);
    CHECK(screen.match().cursor() == kRoot);
    screen.click("Confirm");
    CHECK_SAYS(screen.text(), "4-2-1-1-2");
    screen.click("Stone Village");
    CHECK(screen.field("first.base") == "stone");
    for (int turn = 0; turn < 14; ++turn) screen.press(ImGuiKey_5);
    CHECK(screen.match().over());
    CHECK(screen.field("first.army.mist") == "16");
}

TEST_CASE("a taken base is refused in words") {
    Match match(setup_of({"human", "human"}, 1, {"opening_soldiers=0"}));
    play_moves(match, "base sand");
    Screen screen(match);
    screen.click("Sand Village");
    CHECK_SAYS(screen.text(), "First has taken that base");
    CHECK(screen.field("second.base") == "not set");
}

TEST_CASE("a person scouts and marches") {
    Match match = played(setup_of({"even"}, 1, {"scouts=1", "marches=1"}), {.turn = 0});
    match.set_player(0, {"human"});
    Screen screen(match);
    screen.pick("Scout (1 left)", "Cloud Village");
    screen.press(ImGuiKey_M);
    screen.click("Marchers less");
    screen.click("Marchers less");
    screen.pick("Leaf Village", "Mist Village");
    CHECK_SAYS(join(moves_of(screen.match())), "scout cloud");
    CHECK_SAYS(join(moves_of(screen.match())), "march leaf mist 1");
    CHECK_FALSE(screen.enabled("March"));
}

TEST_CASE("the seed can be typed, copied, redrawn, or changed for the future alone") {
    Screen screen(setup_of({}, 1), 4);
    screen.enter("Seed", "12x");
    CHECK_SAYS(screen.text(), "The seed must be a whole number");
    CHECK(screen.field("turn") == "4");
    screen.enter("Seed", "18446744073709551615");
    CHECK(moves_of(screen.match()) == moves_of(played(setup_of({}, UINT64_MAX), {.turn = 0})));
    screen.click("Copy seed");
    CHECK(std::string(ImGui::GetClipboardText()) == "18446744073709551615");
    screen.click("Reseed");
    CHECK(screen.match().setup().seed != UINT64_MAX);

    screen.click("Step turn");
    const Names moves = moves_of(screen.match());
    screen.click("Keep position");
    screen.enter("Seed", "4000000");
    CHECK(moves_of(screen.match()) == moves);
    CHECK_SAYS(screen.text(), "on seed 4000000");
}

TEST_CASE("the override goes back, plays on and is cleared") {
    Screen screen(setup_of({}, 4335), 12);
    const Names moves = moves_of(screen.match());
    screen.enter("Turn count", "5");
    CHECK_SAYS(screen.text(), "Final battle, after 5 turns");
    CHECK_SAYS(screen.text(), "14 later steps kept");
    screen.enter("Turn count", "201");
    CHECK_SAYS(screen.text(), "from 0 to 200");
    screen.click("Turn count more");
    CHECK_FALSE(screen.match().over());
    screen.enter("Turn count", "12");
    screen.click("To battle");
    CHECK(moves_of(screen.match()) == moves);
    screen.drag("Turn count", {80, 0});
    screen.click("To battle");
    CHECK(screen.field("turn") == "32");
    CHECK_SAYS(screen.text(), "rolled 14");
    screen.click("Override");
    CHECK_SAYS(screen.text(), "Final battle, after 14 turns");
}

TEST_CASE("a seat's screen does not depend on any secret") {
    const auto seen = [](const char* opening, const char* rest, std::uint64_t seed, bool tampered) {
        Match match(setup_of({"human", "human"}, seed, {"opening_soldiers=1"}));
        play_moves(match, std::string("place leaf, ") + opening + ", base leaf, " + rest);
        play_moves(match, "reinforce mist, reinforce sand");
        const NodeId now = match.cursor();
        if (tampered) match.set_turns(77);
        // How far the line goes on would hint at the turn count.
        play_moves(match,
                   tampered ? "reinforce leaf, reinforce leaf, reinforce sand" : "reinforce mist");
        match.go_to(now);
        Screen screen(match);
        screen.pick("See as", "First seat");
        screen.hover("Sand Village");
        screen.pass_time(1);
        CHECK_SAYS(screen.text(), "1 + ?");
        return std::pair(screen.text(), Screen::picture());
    };
    const auto one = seen("place sand", "base sand, turns 10", 111, false);
    const auto other = seen("place stone", "base mist, turns 25", 222222222222, true);
    CHECK(one.first == other.first);
    CHECK(one.second == other.second);
}

TEST_CASE("rules are widgets: scoring keeps the moves, legality restarts and can be undone") {
    Screen screen(setup_of({}, 1), 6);
    const Names moves = moves_of(screen.match());
    screen.pick("Scoring", "majority");
    CHECK(moves_of(screen.match()) == moves);
    CHECK_SAYS(screen.text(), "8 against 3 scores 1");
    screen.enter("Fewest turns", "30");
    CHECK_SAYS(screen.text(), "must not be above turns_max");
    screen.enter("Own base", "11");
    CHECK_SAYS(screen.text(), "from 1 to 10");
    screen.click("Opening soldiers more");
    CHECK(screen.field("first.placed") + "," + screen.field("turn") == "11,0");
    screen.click("Undo");
    CHECK(moves_of(screen.match()) == moves);
    screen.pick("Preset", "castles");
    CHECK(screen.has("Castle 10"));
}

TEST_CASE("boroughs can be renamed to anything, weighted, added and removed") {
    Screen screen(setup_of({}, 1), 2);
    screen.click("Boroughs");
    screen.enter("Name 1", "%s##$(x)");
    screen.click("Weights 2 more");
    CHECK(screen.field("turn") == "2");
    screen.click("Add");
    screen.click("Remove 3");
    CHECK(rules_toml(screen.match().game()) ==
          "game = \"borough\"\nboroughs = [\"%s##$(x)\", \"Sand Village\", \"Stone Village\", "
          "\"Mist Village\", \"New 6\"]\nweights = [1, 2, 1, 1, 1]\n");
    CHECK_SAYS(screen.text(), "%s##$(x)");
}

TEST_CASE("no text is cut short at the sizes that the layout is made for") {
    for (const auto& [size, scale] : {std::pair{ImVec2{1280, 720}, 1.0F},
                                      {{1920, 1080}, 1.0F},
                                      {{1920, 1080}, 2.0F},
                                      {{1280, 720}, 2.0F},
                                      {{3840, 2160}, 2.0F}}) {
        for (const int turns : {0, 12, 30}) {
            const Screen screen(setup_of({"greedy"}, 4335), turns, size, scale);
            CHECK(join(screen.probe().shortened) == "");
            CHECK(screen.box("Turn count more").Max.x < size.x);
        }
    }
}

TEST_CASE("panes resize, and the layout can be reset") {
    Screen screen(setup_of({}, 1));
    const float before = screen.box("Leaf Village").Min.x;
    screen.drag("Left width", {60, 0});
    CHECK(screen.box("Leaf Village").Min.x == before + 60);
    screen.pick("View", "Reset layout");
    CHECK(screen.box("Leaf Village").Min.x == before);
}

TEST_CASE("F1 has the rules with the worked examples") {
    Screen screen(setup_of({}, 1));
    screen.press(ImGuiKey_F1);
    CHECK_SAYS(
        screen.text(),
        "7 against 2 scores 3 (the ratio, rounded down), doubled for its own base: 6 points");
    screen.press(ImGuiKey_Escape);
    CHECK_FALSE(screen.has("Close"));
    screen.press(ImGuiKey_Space);
    CHECK(screen.field("turn") == "1");
}

TEST_CASE("saving asks before it overwrites, and a bad file leaves the match alone") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1), 3);
    const std::string file = scratch.write("match.json", "precious");
    screen.press(ImGuiMod_Ctrl | ImGuiKey_S);
    screen.enter("File name", file);
    CHECK_SAYS(screen.text(), "This file exists: match.json");
    screen.click("Keep it");
    CHECK_REFUSED(load_replay(file), "not valid JSON");
    screen.pick("Save here", "Replace");
    CHECK(moves_of(load_replay(file)) == moves_of(screen.match()));

    screen.click("To battle");
    screen.click("Open");
    screen.enter("File name", scratch.write("bad.toml", "scoring = 'none'"));
    CHECK_SAYS(screen.text(), "bad.toml: line 1");
    CHECK(screen.match().over());
    screen.click("match.json");
    CHECK(screen.field("turn") == "3");
}

TEST_CASE("a chord counts when Ctrl is let go within the key's own frame") {
    Screen screen(setup_of({}, 1));
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, true);
    screen.frame();
    io.AddKeyEvent(ImGuiKey_B, true);
    io.AddKeyEvent(ImGuiMod_Ctrl, false);
    io.AddKeyEvent(ImGuiKey_B, false);
    screen.settle();
    CHECK(screen.dashboard().workspace() == ui::Workspace::Balance);
    CHECK_FALSE(io.KeyCtrl);
}
