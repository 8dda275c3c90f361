#include "engine/match/replay.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

/// A bot that would think for many minutes.
const std::string kPonderous = "mcts:iterations=100000000";

}  // namespace

TEST_CASE("the timeline previews, goes to any moment and keeps both lines") {
    Screen screen(setup_of({"pattern:cycle=leaf+sand+cloud", "pattern:cycle=mist"}, 4335), 3);
    const NodeId end = screen.match().cursor();
    screen.hover("First reinforces Leaf Village.");
    screen.settle();
    CHECK_SAYS(screen.text(), "0 of 14 turns played");
    CHECK(screen.match().cursor() == end);

    screen.click("Second reinforces Mist Village.", ImGuiMouseButton_Left, 0);
    screen.click("Stone Village");
    screen.click("Step turn");
    CHECK(screen.field("first.reinforced.stone") == "1");
    CHECK_SAYS(screen.text(), "Sand  (other line, 4 steps)");
    screen.click("First reinforces Sand Village.");
    screen.click("Step turn");
    screen.click("Step turn");
    CHECK(screen.match().cursor() == end);
    CHECK_SAYS(screen.text(), "Stone  (other line, 2 steps)");
}

TEST_CASE("a roll shows its odds, and another outcome starts a branch") {
    Screen screen(setup_of({}, 4335), 2);
    screen.click("Chance rolls a turn count of 14.");
    CHECK_SAYS(screen.text(), "6.25%");
    screen.click("Roll turns 11");
    CHECK_SAYS(screen.text(), "14 turns  (other line");
    screen.click("To battle");
    CHECK(screen.field("turn") == "11");
}

TEST_CASE("the State panel and the board take checked edits") {
    Screen screen(setup_of({"pattern:base=leaf", "pattern:base=sand"}, 4335), 1);
    screen.click("State");
    screen.hover("second.reinforced.leaf");
    screen.pass_time(1);
    CHECK_SAYS(screen.text(), "Before the last step: 0");
    screen.click("first.opening.mist");
    screen.enter("New value", "-4");
    CHECK_SAYS(screen.text(), "from 0 to 999");
    screen.enter("New value", "9");
    CHECK_SAYS(screen.text(), "Edit: first.opening.mist = 9");
    screen.press(ImGuiKey_Escape);

    screen.pick("Edit", "Cloud Village");
    screen.click("Second reinforced more");
    screen.click("Move First's base here");
    CHECK_FALSE(screen.enabled("Move Second's base here"));
    CHECK(screen.field("second.army.cloud") + screen.field("first.base") == "3cloud");
}

TEST_CASE("reasoning shows candidates, beliefs beside the truth, the view, and other bots' moves") {
    Screen screen(setup_of({"expert:assume=classic"}, 4335), 5);
    CHECK_SAYS(screen.text(), "WHY EXPERT CHOSE");
    CHECK_SAYS(screen.text(), "classic 100%");
    screen.click("Belief");
    CHECK_SAYS(screen.text(), "opening stone\n5\n");
    CHECK_SAYS(screen.text(), "turns\n14\n17.5");
    screen.click("What it saw");
    CHECK_SAYS(screen.text(), "second.base\n?");

    screen.click("Moves");
    const std::size_t nodes = screen.match().nodes().size();
    screen.pick("Ask another bot", "mcts");
    CHECK_SAYS(screen.text(), "MCTS WOULD PLAY");
    const auto bars = screen.probe().widgets.size();
    screen.click("Replies to reinforce leaf");
    CHECK(screen.probe().widgets.size() > bars + 4);
    CHECK(screen.match().nodes().size() == nodes);
    screen.pick("See as", "First seat");
    screen.pick("Ask another bot", "oracle (cheat)");
    CHECK_SAYS(screen.text(), "would give secrets away");
}

TEST_CASE("bots' options are widgets") {
    Screen screen(setup_of({}, 1));
    screen.pick("Second", "pattern");
    screen.enter("Opening", "1,2,3,4,1");
    CHECK_SAYS(screen.text(), "exactly 10 soldiers, not 11");
    screen.enter("Opening", "1,2,3,4,0");
    screen.pick("First", "expert");
    screen.pick("Assume", "even");
    CHECK(screen.match().setup().player_texts() ==
          Names{"expert:assume=even", "pattern:opening=1+2+3+4+0"});
    CHECK(screen.field("second.opening.stone") == "4");
}

TEST_CASE("Run stops on the breakpoint, and goes on from it") {
    Screen screen(setup_of({}, 4335));
    screen.enter("Break when", "turn >= 4 and and");
    CHECK_SAYS(screen.text(), "At character 15: expected a value after 'and'");
    screen.enter("Break when", "turn >= 4");
    screen.pick("Speed", "Flat out");
    screen.click("Run");
    CHECK_SAYS(screen.text(), "Stopped at step 31 (turn 4): turn >= 4");
    screen.click("Run");
    CHECK(screen.match().over());
}

TEST_CASE("a search lists games and opens one at its move") {
    Screen screen(setup_of({"greedy"}, 7));
    screen.click("Search");
    screen.enter("Games to search", "200");
    screen.enter("Find where", "turn == 6 and margin < 0");
    const auto& widgets = screen.probe().widgets;
    const auto hit = std::ranges::find_if(
        widgets, [](const auto& widget) { return widget.label.ends_with(", turn 6"); });
    REQUIRE(hit != widgets.end());
    const std::string label = hit->label;
    screen.click(label);
    CHECK(label == "Game " + std::to_string(screen.match().setup().index) + ", turn 6");
    CHECK(std::stoi(screen.field("margin")) < 0);
    CHECK(screen.has(label));
    screen.click("Reseed");
    CHECK_FALSE(screen.has(label));
}

TEST_CASE(
    "the Randomness panel shows classic's opening, a sound generator and this match's draws") {
    Screen screen(setup_of({"random"}, 4335), 2);
    screen.click("Randomness");
    CHECK_SAYS(screen.text(), "Lopsided");
    CHECK_SAYS(screen.text(), "over 20,000 seeds");
    screen.click("The generator");
    CHECK_SAYS(screen.text(), "Sound");
    screen.click("This match's draws");
    CHECK_SAYS(screen.text(), "turns 14");
    screen.pick("See as", "First seat");
    CHECK(screen.text().find("turns 14") == std::string::npos);
}

TEST_CASE("while a bot thinks the window works, and its move never lands") {
    Match match = played(setup_of({}, 4335), {.turn = 3});
    match.set_player(0, PlayerSpec::parse(match.game().kind(), kPonderous));
    Screen screen(match, kSetUp);
    screen.patient = false;
    screen.click("Step turn");
    CHECK_SAYS(screen.text(), "First is thinking");
    ImGui::GetIO().DisplaySize = {1300, 760};
    screen.click("Back");
    screen.patient = true;
    screen.settle();
    CHECK(screen.match().nodes().size() == match.nodes().size());
    CHECK(screen.field("turn") == "2");

    screen.patient = false;
    screen.click("Restart");
    CHECK(screen.dashboard().session().thinking());
    screen.pick("First", "even");
    screen.patient = true;
    screen.settle();
    CHECK(moves_of(screen.match()) == moves_of(played(setup_of({"even"}, 4335), {.turn = 0})));
    // The test ends, as a user quits, in the middle of a thought.
    screen.patient = false;
    screen.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    screen.click("Step turn");
    CHECK(screen.dashboard().session().thinking());
}

TEST_CASE("an external bot's failure is a message, and a file's command waits to be allowed") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1), 1);
    screen.pick("First", "external");
    screen.enter("Command", "touch '" + scratch.path("ran") + "'");
    const std::string saved = scratch.write("game.json", replay_text(screen.match()));
    screen.dashboard().open_file(saved);
    screen.click("Step turn");
    CHECK_SAYS(screen.text(), "runs only once you allow it");
    CHECK_FALSE(std::filesystem::exists(scratch.path("ran")));
    screen.pick("Allow it to run", "Step turn");
    CHECK_SAYS(screen.text(), "exited with status 0 before it answered");
    CHECK(std::filesystem::exists(scratch.path("ran")));
    CHECK(screen.field("turn") == "1");
}

TEST_CASE("the manual's walk: find a game that greedy loses, see why, branch and win it") {
    Screen screen(setup_of({"greedy", "classic"}, 7));
    screen.click("Search");
    screen.pick("Find where list", "first loses");
    screen.click("Game 36, turn 25");
    screen.press(ImGuiKey_LeftArrow);
    CHECK_SAYS(screen.text(), "WHY GREEDY CHOSE SAND");
    screen.click("Belief");
    CHECK_SAYS(screen.text(), "army leaf\n9\n3.0");
    screen.pick("Moves", "Play reinforce leaf");
    screen.press(ImGuiKey_Space);
    CHECK(screen.field("winner") + screen.field("first.score") + screen.field("second.score") ==
          "first42");
}

TEST_CASE("a step that cannot be taken leaves nothing to undo") {
    Match match = played(setup_of({}, 1), {.turn = 0});
    match.set_player(0, {"human"});
    Screen screen(match);
    for (const ImGuiKey key : {ImGuiKey_1, ImGuiKey_End, ImGuiKey_R, ImGuiKey_Space})
        screen.press(key);
    screen.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(screen.field("turn") == "0");
}
