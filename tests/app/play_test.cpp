#include <fmt/format.h>

#include "tests/app/playing.h"

namespace borough::test::playing {

TEST_CASE("the start screen sets the seat, the rules and the difficulty") {
    const Scratch data;
    Screen screen(data.path());
    for (const char* choice : {"Tactics", "Second", "Sage", "Start"}) screen.click(choice);
    const Setup& setup = play_session(screen).match().setup();
    CHECK(setup.player_texts() == Names{"master", "human"});
    CHECK(rules_toml(*setup.game) == rules_toml(*game_with({"scouts=2", "marches=2"})));
    CHECK_SAYS(screen.text(), "Tactics rules · Sage");
    CHECK_SAYS(screen.text(), "Place 10 soldiers");
    CHECK(play_session(screen).aids().empty());

    screen.click("Menu");
    screen.enter("Known seed", "soon");
    CHECK_SAYS(screen.text(), "The seed");
    screen.enter("Known seed", "77");
    CHECK(play_session(screen).match().setup().seed == 77);
    CHECK_SAYS(screen.text(), "Assisted");
}

TEST_CASE("soldiers that a scout has found are no longer counted as secret") {
    const Scratch data;
    Screen screen(data.path());
    start(screen, setup_of({"human", "even"}, 1, {"scouts=1"}));
    set_up(screen);
    CHECK_SAYS(screen.text(), "10 in secret");
    screen.press(ImGuiKey_S);
    press_move(screen, ImGuiKey_1);
    CHECK_SAYS(screen.text(), "8 in secret");
}

TEST_CASE("the first game teaches each phase, and ends as an event that only Skip cuts short") {
    const Scratch data;
    Screen screen(data.path());
    start(screen, setup_of({"human", "classic"}, 4335));
    CHECK_SAYS(screen.text(), "Click to place them in secret. Most points wins");
    screen.press(ImGuiKey_F);
    // The soldiers are still marching in.
    const ImGuiID marching = Screen::picture();
    CHECK(screen.dashboard().next_update());
    screen.pass_time(1);
    CHECK(Screen::picture() != marching);
    CHECK_FALSE(screen.dashboard().next_update());
    press_move(screen, ImGuiKey_Enter);
    CHECK_SAYS(screen.text(), "In your base 6 against 2 scores 6, where elsewhere it scores 3.");
    press_move(screen, ImGuiKey_4);
    CHECK(std::ranges::count(screen.probe().texts, "0") == 0);
    CHECK_SAYS(screen.text(), "No battle before turn 10 ends");
    std::string taught;
    while (play_field(screen, "turn") != "13") {
        taught += screen.text();
        press_move(screen, ImGuiKey_2);
    }
    for (const char* lesson :
         {"Scores round down: 5 against 3 scores 1", "the second seat wins: Nibbles",
          "10 secret soldiers", "Likely ahead", "One more gains"})
        CHECK_SAYS(taught, lesson);
    CHECK(lower_case(taught).find("village") == std::string::npos);
    CHECK_SAYS(screen.text(), "+1 here");
    CHECK_SAYS(screen.text(), "Battle after this turn: 8%");
    press_move(screen, ImGuiKey_2);

    CHECK_SAYS(screen.text(), "To battle!");
    const auto sums = [&] {
        return std::ranges::count_if(screen.probe().texts, [](const std::string& text) {
            return text.find(" scores ") != std::string::npos && text.size() < 26;
        });
    };
    screen.pass_time(1.6);
    CHECK(sums() == 1);
    screen.pass_time(1.1);
    CHECK(sums() == 2);
    CHECK_FALSE(screen.has("Rematch"));
    screen.click_at({640, 300});
    CHECK(sums() < 5);
    screen.click("Skip");
    CHECK(sums() == 5);
    CHECK_SAYS(screen.text(), "after 14 turns");
    CHECK_SAYS(screen.text(), "seed 4335");
    const auto [won, lost, drawn, assisted] =
        screen.dashboard().play().record().tally("borough", "Nibbles");
    CHECK(won + lost == 1);
    screen.pass_time(3.1);
    CHECK_FALSE(screen.dashboard().next_update());

    screen.click("Same seed again");
    CHECK(play_session(screen).match().setup().seed == 4335);
    CHECK(play_session(screen).aids() == Names{ui::kSeedAid});
    CHECK(screen.text().find("Click to place") == std::string::npos);
}

TEST_CASE("a review shows the moments on the board, to try again or to open in Sandbox") {
    const Scratch data;
    Screen screen(data.path());
    start(screen,
          setup_of({"human", "classic"}, 3, {"turns_min=3", "turns_max=3", "opening_soldiers=3"}));
    set_up(screen);
    play_to_the_battle(screen);
    screen.pass_time(8);
    const Names moves = moves_of(play_session(screen).match());
    const ui::Series series = ui::series_so_far(play_session(screen).game());
    screen.click("Review");
    for (const char* words : {"A chance missed", "was better", "Better", "chance to win"})
        CHECK_SAYS(screen.text(), words);
    CHECK(join(screen.probe().shortened) == "");
    screen.press(ImGuiKey_3);
    screen.click("Leaf Village");
    CHECK(moves_of(play_session(screen).match()) == moves);
    screen.click("Open in Sandbox");
    CHECK(moves_of(screen.match()) == moves);
    CHECK_SAYS(screen.text(), "Luck: turn count");
    screen.click("Play");
    screen.click("Try from here");
    const Names again = moves_of(play_session(screen).match());
    CHECK(again.size() < moves.size());
    CHECK(join(moves).starts_with(join(again)));
    CHECK(play_session(screen).my_move());
    CHECK(play_session(screen).aids() == Names{ui::kSecondTryAid});
    play_to_the_battle(screen);
    CHECK(ui::series_so_far(play_session(screen).game()) == series);
}

TEST_CASE("a hint gives its reason in place of the guidance, and tactics are taught once") {
    const Scratch data;
    Screen screen(data.path());
    start(screen,
          setup_of({"human", "classic"}, 3, {"turns_min=2", "turns_max=2", "opening_soldiers=3"}));
    set_up(screen);
    CHECK_SAYS(screen.text(), "Add one soldier a turn");
    screen.click("Hint");
    CHECK_SAYS(screen.text(), "Hint: Reinforce ");
    CHECK(screen.text().find("Add one soldier a turn") == std::string::npos);
    play_to_the_battle(screen);
    for (const bool first_use : {true, false}) {
        start(screen, with_turns(setup_of({"human", "classic"}, 3, {"scouts=2", "marches=2"}), 3));
        set_up(screen);
        CHECK((screen.text().find("you may Scout") != std::string::npos) == first_use);
        play_to_the_battle(screen);
    }
}

TEST_CASE("each kind of help works, and marks the game as assisted") {
    const Scratch data;
    Screen screen(data.path());
    start(screen, with_turns(setup_of({"human", "classic"}, 5,
                                      {"turns_min=4", "turns_max=6", "opening_soldiers=4"}),
                             6));
    screen.click("Hint");
    CHECK(screen.enabled("Confirm"));
    press_move(screen, ImGuiKey_Enter);
    screen.click("Undo move");
    CHECK(play_session(screen).match().cursor() == kRoot);
    set_up(screen);
    press_move(screen, ImGuiKey_1);
    screen.press(ImGuiKey_U);
    CHECK(play_field(screen, "turn") + play_field(screen, "to_move") == "0first");

    screen.type("ninja");
    CHECK_SAYS(screen.text(), "The battle comes after turn 6");
    CHECK(screen.text().find('?') == std::string::npos);
    press_move(screen, ImGuiKey_1);
    CHECK_SAYS(screen.text(), "4 in secret");

    screen.click("Open in Sandbox");
    screen.click("Keep playing");
    CHECK(play_session(screen).aids() == Names{ui::kHintAid, ui::kTakeBackAid, ui::kPeekAid});
    screen.click("Open in Sandbox");
    screen.click("Open it anyway");
    CHECK(moves_of(screen.match()) == moves_of(play_session(screen).match()));
    CHECK(ui::PlayStore(data.path()).unfinished().empty());
    screen.click("Play");
    screen.click("Menu");
    CHECK(ui::PlayStore(data.path()).unfinished().at(0).aids.back() == ui::kSandboxAid);
}

TEST_CASE("a peek is offered only by a game that has a secret") {
    for (const auto& [game, has_secret] :
         {std::pair{"borough", true}, {"purrs", true}, {"clearance", false}}) {
        const Scratch data;
        Screen screen(data.path());
        screen.dashboard().play().start(ui::new_game(find_game(game), {.seed = "7"}));
        screen.settle();
        CHECK(screen.has("Ninja peek") == has_secret);
    }
}

TEST_CASE("two games that differ only in secrets draw the same frames until the battle") {
    const auto frames = [](const char* rule, int variant) {
        const Scratch data;
        Screen screen(data.path());
        // On a busy machine, a bot's move could otherwise land a frame late.
        screen.dashboard().session().workers().quick_answer = std::chrono::minutes(1);
        const char* secrets =
            variant == 0 ? "opening=10+0+0+0+0,base=leaf" : "opening=0+1+2+3+4,base=mist";
        start(screen, with_turns(setup_of({"human", fmt::format("pattern:{}", secrets)},
                                          100 + variant, {rule, "turns_min=2"}),
                                 4 + variant));
        std::vector<std::string> seen;
        for (const ImGuiKey key :
             {ImGuiKey_F, ImGuiKey_Enter, ImGuiKey_4, ImGuiKey_1, ImGuiKey_2, ImGuiKey_3}) {
            for (int frame = 0; frame < 32; ++frame) {
                ImGui::GetIO().AddKeyEvent(key, frame == 0);
                screen.pass_time(0.01);
                seen.push_back(std::to_string(Screen::picture()));
            }
        }
        REQUIRE(play_field(screen, "turn") == "3");
        for (const std::string& look : looks(screen)) seen.push_back(look);
        return seen;
    };
    for (const char* rule : {"reinforcements=announced", "reinforcements=simultaneous"}) {
        CHECK(frames(rule, 0) == frames(rule, 1));
    }
}

TEST_CASE("against a rival too, the stakes and all else go by what the player knows") {
    for (const char* rival : {"classic", "greedy", "master:habit=echoing"}) {
        std::vector<Names> seen;
        for (const char* secrets : {"place leaf, place leaf, base leaf, base sand, turns 12",
                                    "place mist, place sand, base leaf, base mist, turns 20"}) {
            Match match(setup_of({"human", rival}, seen.size(), {"opening_soldiers=2"}));
            play_moves(
                match,
                fmt::format("place leaf, place sand, {}, reinforce mist, reinforce leaf", secrets));
            const Scratch data;
            Screen screen(data.path());
            screen.dashboard().play().start(ui::adopt(match, false));
            screen.pass_time(1);
            CHECK_SAYS(screen.text(), " right now");
            Names& frames = seen.emplace_back(looks(screen));
            for (const char* label : {"Menu", "All games"}) {
                screen.click(label);
                frames.push_back(screen.text() + std::to_string(Screen::picture()));
            }
        }
        CHECK(seen[0] == seen[1]);
    }
}

TEST_CASE("with hidden moves, two players hand over before each, and see nothing of each other's") {
    std::vector<std::vector<std::string>> seconds;
    for (const ImGuiKey secret : {ImGuiKey_1, ImGuiKey_5}) {
        const Scratch data;
        Screen screen(data.path());
        start(screen, setup_of({"human", "human"}, secret, {"reinforcements=simultaneous"}));
        std::vector<std::string>& seen = seconds.emplace_back();
        const auto hand_over_to = [&](const std::string& name) {
            screen.pass_time(0.7);
            CHECK_SAYS(screen.text(), "Pass the screen to " + name);
            CHECK_FALSE(screen.has("Leaf Village"));
            seen.push_back(screen.text() + std::to_string(Screen::picture()));
            screen.press(ImGuiKey_Space);
            if (name == "First") return;
            for (const std::string& look : looks(screen)) seen.push_back(look);
        };
        hand_over_to("First");
        for (int soldier = 0; soldier < 10; ++soldier) screen.press(secret);
        screen.press(ImGuiKey_Enter);
        hand_over_to("Second");
        screen.press(ImGuiKey_F);
        screen.press(ImGuiKey_Enter);
        for (const ImGuiKey key : {ImGuiKey_2, ImGuiKey_3}) {
            hand_over_to("First");
            screen.press(key);
            hand_over_to("Second");
            screen.press(ImGuiKey_4);
        }
        CHECK(play_field(screen, "turn") == "1");
        hand_over_to("First");
        screen.click("Sandbox");
        screen.click("Play");
        CHECK(screen.has("Ready"));
    }
    CHECK(seconds[0] == seconds[1]);
}

TEST_CASE("a game is saved after every move, and another window can go on with it") {
    const Scratch data;
    Names moves;
    {
        Screen screen(data.path());
        screen.press(ImGuiKey_Enter);
        set_up(screen);
        press_move(screen, ImGuiKey_3);
        moves = moves_of(play_session(screen).match());
    }
    Screen screen(data.path());
    CHECK_SAYS(screen.text(), "Classic rules · Nibbles · turn 2");
    screen.click("Continue");
    CHECK(moves_of(play_session(screen).match()) == moves);
    screen.click("Menu");
    screen.click("Discard");
    screen.click("Delete it for good");
    CHECK_FALSE(screen.has("Continue"));
    CHECK(std::filesystem::is_empty(data.path("games")));
}

TEST_CASE("sound follows the settings, and reduced motion asks for no frames") {
    const Scratch data;
    Screen screen(data.path());
    const auto loudness = [&] {
        std::vector<float> samples(12'000);
        screen.dashboard().mixer().fill(samples);
        return std::ranges::max(samples);
    };
    CHECK(loudness() > 0.01F);
    screen.click("Sound and motion");
    for (const char* setting : {"Play the tune", "Reduced motion", "Close", "Start"})
        screen.click(setting);
    CHECK(loudness() == 0);
    screen.press(ImGuiKey_1);
    CHECK_FALSE(screen.dashboard().next_update());
    const float usual = loudness();
    CHECK(usual > 0.05F);
    screen.dashboard().preferences().play.volume = 20;
    screen.press(ImGuiKey_1);
    CHECK(loudness() < usual / 2);
    for (const char* setting : {"Settings", "Mute", "Close"}) screen.click(setting);
    screen.press(ImGuiKey_1);
    CHECK(loudness() == 0);
}

TEST_CASE("no text is cut short, from the smallest window up, and F1 has the examples") {
    for (const ImVec2 size : {ImVec2{960, 540}, {1280, 720}, {3840, 2160}}) {
        const Scratch data;
        Screen screen(data.path(), size);
        screen.click("All games");
        CHECK(join(screen.probe().shortened) == "");
        screen.click("Borough Battle");
        screen.click("Tactics");
        CHECK(join(screen.probe().shortened) == "");
        screen.click("Start");
        CHECK(join(screen.probe().shortened) == "");
        set_up(screen);
        for (int turn = 0; turn < 10; ++turn) {
            CHECK(join(screen.probe().shortened) == "");
            press_move(screen, ImGuiKey_5);
        }
        screen.press(ImGuiKey_F1);
        CHECK_SAYS(screen.text(), "doubled for its own base: 6 points for First");
    }
}

}  // namespace borough::test::playing
