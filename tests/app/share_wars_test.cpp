#include "app/play/new_game.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

const GameKind& share_wars() {
    return find_game("share-wars");
}

/// Makes by real widgets the move that `smart` would.
void click_a_move(Screen& screen, const Match& match) {
    const AnyGame& game = match.game();
    const Move move =
        ask(match, match.cursor(), *make_player(game, {"smart"}, match.actor()), "smart").move;
    const Names words = split(game.words(move).text);
    const std::map<std::string, std::string> fixed{
        {"cash", "Sell all"}, {"trade", "Trade"}, {"done", "End turn"}, {"end", "Declare the end"}};
    if (words[0] == "place" || words[0] == "discard") {
        screen.click((match.cursor() % 2 == 0 ? "Tile " : "Hand ") + capitalised(words[1]));
    } else if (words[0] == "found") {
        screen.click(capitalised(words[1]));
    } else {
        screen.click(fixed.contains(words[0]) ? fixed.at(words[0]) : game.words(move).brief);
    }
}

Match at_a_merger(const Settings& settings) {
    Match match({.game = share_wars().make(settings), .seed = 3});
    advance(match, make_lineup(match.setup()), {},
            [](const Match& now) { return field_of(now, "phase") != "merging"; });
    return match;
}

}  // namespace

TEST_CASE("a whole game by mouse ends with the result, and a new one starts clean") {
    const Scratch data;
    Screen screen(data.path());
    screen.dashboard().preferences().play.reduced_motion = true;
    screen.pick("Game", "Share Wars");
    screen.click("Duel");
    screen.enter("Known seed", "2");
    const auto match = [&]() -> const Match& {
        return screen.dashboard().play().play_session()->match();
    };
    bool saw_merger = false;
    std::string told;
    while (!match().over()) {
        saw_merger = saw_merger || screen.has("Sell all");
        CHECK(join(screen.probe().shortened) == "");
        told += screen.text();
        if (match().actor() == 0) click_a_move(screen, match());
        screen.settle();
    }
    CHECK(saw_merger);
    for (const char* words : {"pay a dividend", "You got a dividend of $", "Computer bought ",
                              "The end may be declared"})
        CHECK_SAYS(told, words);
    CHECK_SAYS(screen.text(), "Cash\nShares\nBonuses\nTotal");
    CHECK_SAYS(screen.text(), "WORTH, BY ROUND");
    CHECK_SAYS(screen.text(), field_of(match(), "winner") == "blue" ? "You win!" : "Computer wins");
    screen.click("Rematch");
    CHECK(field_of(match(), "mergers") + " " + field_of(match(), "blue.cash") == "0 5000");
}

TEST_CASE("the merger dialog shows the ranking and each choice's yield, and takes keys") {
    for (const ImVec2 size : {ImVec2{960, 540}, {1280, 720}}) {
        const Match match = at_a_merger({{"players", 6}});
        Screen screen(match, kSetUp, size);
        for (const char* words : {"Merger at", " tiles × $", "buys", "Sell all (S)", "Trade (T)",
                                  "holders and bonuses"})
            CHECK_SAYS(screen.text(), words);
        CHECK(join(screen.probe().shortened) == "");
        screen.press(ImGuiKey_T);
        CHECK(moves_of(screen.match()).back().starts_with("trade"));
    }
}

TEST_CASE("keys play a tile, trade and end the turn, and the next person takes over") {
    const Scratch data;
    Screen screen(data.path());
    Match begun = played({.game = share_wars().make(), .seed = 3}, {.turn = 3});
    for (const Seat seat : {0, 1}) begun.set_player(seat, {"human"});
    screen.dashboard().play().start(ui::adopt(begun, false));
    screen.settle();
    const Match& match = screen.dashboard().play().play_session()->match();
    screen.press(ImGuiKey_Space);
    screen.press(ImGuiKey_1);
    REQUIRE(field_of(match, "phase") == "trading");
    screen.press(ImGuiMod_Shift | ImGuiKey_7);
    CHECK(moves_of(match).back() == "sell gem");
    screen.press(ImGuiKey_7);
    CHECK(moves_of(match).back() == "buy gem");
    screen.press(ImGuiKey_Enter);
    screen.pass_time(1);
    CHECK_SAYS(screen.text(), "Pass the screen to Orange");
}

TEST_CASE("with two people, confetti falls only if one of them wins") {
    const Match ended = played({.game = share_wars().make(), .seed = 3});
    const Step& last = ended.node(ended.cursor()).step;
    REQUIRE(field_of(ended, "winner") == lower_case(ended.game().seat_name(last.actor)));
    for (const bool person_wins : {true, false}) {
        Match match = ended;
        match.go_to(ended.node(ended.cursor()).parent);
        for (const int later : {1, person_wins ? 0 : 2})
            match.set_player((last.actor + later) % 4, {"human"});
        const Scratch data;
        Screen screen(data.path());
        ui::Play& play = screen.dashboard().play();
        play.start(ui::adopt(match, false));
        screen.settle();
        screen.press(ImGuiKey_Space);
        if (person_wins) screen.click("Declare the end");
        screen.pass_time(1.5);
        REQUIRE(play.play_session()->match().over());
        CHECK(play.lively() == person_wins);
    }
}

TEST_CASE("a seat's screen is the same whatever the others hold") {
    std::vector<ImGuiID> pictures;
    for (const char* other : {"draw h1", "draw c7"}) {
        Match match(
            {.game = share_wars().make({{"players", 2}, {"hand", 1}}), .seed = pictures.size()});
        play_moves(match, std::string("draw a1, ") + other);
        Screen screen(match, kSetUp);
        screen.pick("See as", "Blue seat");
        pictures.push_back(Screen::picture());
    }
    CHECK(pictures[0] == pictures[1]);
}
