#include "tests/app/screen.h"
#include "tools/examples/game/bluff.h"

using namespace borough;
using namespace borough::test;

namespace {

std::shared_ptr<const AnyGame> bluff_game() {
    static const GameKind kind = bluff::make_kind();
    return kind.make();
}

}  // namespace

TEST_CASE("a game with no board gets a plain one, which keeps its secrets") {
    Match match({bluff_game(), {{"human"}, {"human"}}, 1});
    play_moves(match, "roll 2");
    Screen screen(match, kSetUp);
    CHECK_SAYS(screen.text(), "Chance rolls a 2");
    screen.click("Claim 5");
    screen.dashboard().session().see_as(bluff::kCaller);
    screen.settle();
    CHECK_SAYS(screen.text(), "Chance rolls the die");
    CHECK(screen.text().find("rolls a 2") == std::string::npos);
    screen.press(ImGuiKey_2);
    CHECK_SAYS(screen.text(), "Caller wins (Roller 0, Caller 1)");
    screen.press(ImGuiKey_F1);
    CHECK_SAYS(screen.text(), "Target: 4");
}

TEST_CASE("Play offers such a game with each of its bots") {
    Screen screen({bluff_game(), {{"shy"}, {"shy"}}, 1});
    screen.dashboard().play().choose_game(screen.match().game().kind());
    screen.press(ImGuiMod_Ctrl | ImGuiKey_P);
    CHECK(screen.has("Mcts"));
    screen.press(ImGuiKey_Enter);
    screen.pass_time(3);
    screen.click("Claim 1");
    screen.pass_time(3);
    CHECK_SAYS(screen.text(), "Computer wins (You 0, Computer 1)");
}
