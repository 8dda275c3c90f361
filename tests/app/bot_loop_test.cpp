#include <imgui.h>

#include <cctype>
#include "engine/match/position_test.h"
#include "tests/app/screen.h"
#include "tests/support/python_bots.h"

using namespace borough;
using namespace borough::test;

namespace {

std::string first_row(const Screen& screen) {
    const auto row = std::ranges::find_if(screen.probe().widgets, [](const auto& widget) {
        return widget.label.starts_with("Game ") && widget.label.find(", ") != std::string::npos;
    });
    REQUIRE(row != screen.probe().widgets.end());
    return row->label;
}

}  // namespace

TEST_CASE("a bad move is found, opened, pinned and tested in the window" *
          doctest::test_suite("slow")) {
    const Scratch scratch;
    Screen screen(ui::WorkStore(), setup_of({"even", "classic"}, 5, {"turns_min=2", "turns_max=3"}),
                  scratch.path());
    screen.click("Search");
    screen.click("Enlarge");
    screen.pick("Search for", "Worst moves");
    screen.enter("Games to search", "8");
    screen.click("Find");
    CHECK_SAYS(screen.text(), "found in 8 games");
    screen.click(std::ranges::find_if(screen.probe().widgets, [](const auto& widget) {
                     return widget.label.starts_with("Turn") &&
                            std::isdigit(widget.label.back()) != 0;
                 })->label);
    screen.dashboard().preferences().analysis.on = true;
    screen.click(first_row(screen), ImGuiMouseButton_Left, 0);
    CHECK_SAYS(screen.text(), "WHY EVEN CHOSE");
    CHECK_SAYS(screen.text(), "It cost");
    const Node node = screen.match().node(screen.match().cursor());
    screen.click("What it saw");
    screen.click("Copy request");
    CHECK(ImGui::GetClipboardText() == request_line(screen.match(), node.parent) + "\n");

    screen.pick(
        "Save as test",
        "It must not play " + screen.match().game().words(node.step.move).brief + " (as played)");
    screen.press(ImGuiKey_Enter);
    const auto files = position_test_files(scratch.path("tests"));
    REQUIRE(files.size() == 1);
    CHECK(load_position_test(files[0]).must_not == std::vector{node.step.move});
    screen.pick("Search for", "Tests");
    screen.click("Run tests");
    CHECK_SAYS(screen.text(), "0 of 1 test passed");
    screen.click(files[0].stem().string());
    CHECK_SAYS(screen.text(), "EVEN WOULD PLAY");
}

TEST_CASE("an external bot is named, kept, and offered in every list") {
    const Scratch scratch;
    const Setup setup = setup_of({python_bot(scratch, "old"), "classic"}, 5, {"turns_max=10"});
    {
        Screen screen(ui::WorkStore(), setup, scratch.path());
        CHECK(screen.has("Forget"));
        screen.enter("Bot's name", "Ada");
    }
    Screen screen(ui::WorkStore(), setup_of({"even", "classic"}, 5, {"turns_max=10"}),
                  scratch.path());
    screen.click("Step turn");
    screen.pick("Ask another bot", "Ada");
    CHECK_SAYS(screen.text(), "ADA WOULD PLAY LEAF");

    screen.click("Search");
    screen.pick("Search for", "What changed");
    screen.pick("Other bot", "Ada");
    screen.enter("Games to search", "3");
    screen.click("Find");
    CHECK_SAYS(screen.text(), "They differ in");
    screen.click(first_row(screen), ImGuiMouseButton_Left, 0);
    CHECK(screen.match().node(screen.match().cursor()).step.actor == 0);

    screen.pick("Second", "Ada");
    CHECK(screen.match().setup().players[1].is_external());
    screen.click("Balance");
    screen.patient = false;
    screen.click("Tournament");
    screen.enter("Games a pair", "2");
    screen.patient = true;
    screen.settle();
    screen.click("By seat");
    CHECK_SAYS(screen.text(), "Time for a move");
    screen.click("Head to head");
    CHECK(screen.has("Ada against random"));
}

TEST_CASE("the sequential test gives a verdict, and drops it when a bot changes") {
    Screen screen(setup_of({"greedy", "classic"}, 1, {"turns_max=10"}));
    screen.patient = false;
    screen.click("Balance");
    screen.click("Tournament");
    screen.patient = true;
    screen.click("Is it better?");
    screen.click("Run");
    CHECK_SAYS(screen.text(), "greedy is better than classic");
    screen.pick("New bot", "classic");
    CHECK(screen.text().find("is better than") == std::string::npos);
    screen.click("Run");
    CHECK_SAYS(screen.text(), "classic is not shown to be better than classic");
}
