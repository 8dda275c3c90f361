#include "app/play/new_game.h"
#include "tests/app/screen.h"
#include "tests/engine/games/purrs/support.h"

namespace purrs_tests {
namespace {

const Match& sit_down(Screen& screen, const Match& match) {
    screen.dashboard().preferences().play.reduced_motion = true;
    screen.dashboard().play().start(ui::adopt(match, false));
    screen.settle();
    return screen.dashboard().play().play_session()->match();
}

void let_chance_move(Screen& screen, const Match& match) {
    while (match.actor() == kChance) screen.settle();
}

/// Makes by real widgets the move that `smart` would.
void click_smart_move(Screen& screen, const Match& match) {
    const AnyGame& game = match.game();
    const MoveWords words =
        game.words(ask(match, match.cursor(), *make_player(game, {"smart"}, 0), "smart").move);
    const std::string card = capitalised(split(words.text).back());
    const std::map<std::string, std::string> labels{
        {"deck", "Deck " + words.brief}, {"add", "Put in " + card}, {"drop", "Take out " + card},
        {"play", "Play " + card},        {"fight", "Fight!"},       {"next", "Next cat"},
        {"retry", "Try again"}};
    const NodeId before = match.cursor();
    screen.click(labels.at(split(words.text)[0]));
    REQUIRE(match.cursor() != before);
    let_chance_move(screen, match);
}

}  // namespace

TEST_CASE("purrs: a game by mouse changes the deck and ends with the result") {
    const Scratch data;
    Screen screen(data.path());
    const Match& match = sit_down(screen, new_match({{"cats", 3}, {"cat_hp", 60}, {"swaps", 1}}));
    while (!match.over()) {
        CHECK(join(screen.probe().shortened) == "");
        click_smart_move(screen, match);
    }
    screen.settle();
    CHECK(field_of(match, "prebuilt") != "house_cat");
    for (const char* words : {"You win!", "3 cats beaten", "move to a fifth house"})
        CHECK_SAYS(screen.text(), words);
    CHECK(screen.has("Play again"));
}

TEST_CASE("purrs: keys change the deck, fight and try again, and the pattern stays hidden") {
    const Scratch data;
    Screen screen(data.path(), {960, 540});
    const Match& match = sit_down(screen, new_match(with_deck("sneak = 9", {{"hp", 3}})));
    const auto press = [&](ImGuiKeyChord key) {
        screen.press(key);
        let_chance_move(screen, match);
        screen.settle();
        CHECK(join(screen.probe().shortened) == "");
    };
    press(ImGuiKey_2);
    press(ImGuiMod_Shift | ImGuiKey_4);
    CHECK(fields_of(match, "deck.pounce deck.sneak") == "1 8");
    press(ImGuiKey_D);
    CHECK(fields_of(match, "deck.pounce deck.sneak") == "0 9");
    press(ImGuiKey_Enter);
    CHECK_SAYS(screen.text(), "I know TWO moves");
    CHECK(screen.text().find("PATTERN") == std::string::npos);
    press(ImGuiKey_4);
    CHECK_SAYS(screen.text(), "Your HP ran out");
    for (const ImGuiKey key : {ImGuiKey_Enter, ImGuiKey_Enter, ImGuiKey_4}) press(key);
    CHECK_SAYS(screen.text(), "Out of lives");
}

TEST_CASE("purrs: Sandbox draws the state machine, the table and the pattern, in every state") {
    Match match = new_match(with_deck("pounce = 3", {{"hand", 1}}));
    fight_with(match, "pounce");
    Screen screen(match, kSetUp, {1280, 720});
    screen.dashboard().preferences().play.reduced_motion = true;
    Names lit;
    for (NodeId left = match.cursor(); left >= 0; --left) {
        for (const char* words : {"Prebattle", "Cleanup", "Epilogue", "DAMAGE", "PATTERN"})
            CHECK_SAYS(screen.text(), words);
        lit.push_back(screen.field("phase"));
        screen.dashboard().session().back_move();
        screen.settle();
    }
    CHECK(join(lit, " ") ==
          "epilogue win cleanup battle player cleanup battle player cleanup battle player "
          "prebattle start");
    screen.pick("See as", "Player seat");
    CHECK(screen.text().find("PATTERN") == std::string::npos);
}

}  // namespace purrs_tests
