// Writing one's own scoring in the window.

#include "engine/games/borough/formulas.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

std::string setting(Screen& screen, const std::string& key) {
    return value_text(screen.match().game().settings().at(key));
}

/// Replaces the field's text a key at a time, and stays in the field.
void retype(Screen& screen, const std::string& label, const std::string& text) {
    screen.click(label);
    screen.press(ImGuiMod_Ctrl | ImGuiKey_A);
    for (const char letter : text) screen.type(std::string(1, letter));
}

std::string tooltip_of(Screen& screen, const std::string& label) {
    screen.hover(label);
    screen.pass_time(1);
    return screen.text();
}

}  // namespace

TEST_CASE(
    "the editor starts from the present rule, and rescores the match as soon as the text is "
    "valid") {
    Screen screen(setup_of({"greedy"}, 11, {"points_cap=4"}), 5);
    const Names moves = moves_of(screen.match());
    screen.click("Write your own scoring…");
    CHECK_SAYS(screen.text(),
               "if(mine > theirs, min(floor(mine / max(1, theirs)), 4) * if(home, 2, 1), 0)");
    // On the way the formula has no bases, which restarts the match.
    retype(screen, "Formula", "mine+home");
    CHECK(setting(screen, "formula") == "mine+home");
    CHECK(moves_of(screen.match()) == moves);
    CHECK(screen.field("first.score") == "16");

    screen.type("-thiers");
    CHECK_SAYS(screen.text(), "marked: thiers");
    CHECK_SAYS(screen.text(), "did you mean 'theirs'?");
    CHECK_SAYS(screen.text(), "Still in force: mine+home");
    CHECK(setting(screen, "formula") == "mine+home");
    screen.click("Reset formula");
    CHECK(setting(screen, "formula").empty());
    CHECK(screen.text().find("marked:") == std::string::npos);
    CHECK(moves_of(screen.match()) == moves);
}

TEST_CASE("a formula that ends in a mistake leaves the rule from before it, not its own start") {
    Screen screen(setup_of({"greedy"}, 11, {"formula=mine/2+home"}), 5);
    const Names moves = moves_of(screen.match());
    screen.click("Edit your scoring…");
    CHECK_SAYS(screen.text(), "Points are rounded down: 1 against 0 gives 0.5, which scores 0.");
    retype(screen, "Formula", "mine");
    CHECK_SAYS(screen.text(), "It names neither home nor away, so the game has no bases.");
    screen.type("/theirs");
    CHECK(setting(screen, "formula") == "mine");
    CHECK_SAYS(screen.text(), "Still in force: mine");
    screen.click("Total");
    CHECK(setting(screen, "formula") == "mine/2+home");
    CHECK(moves_of(screen.match()) == moves);
    CHECK_SAYS(screen.text(), "mine/theirs");
    CHECK_SAYS(screen.text(), "Still in force: mine/2+home");
}

TEST_CASE("an unknown name becomes a knob, which slides and is offered to the sweep") {
    Screen screen(setup_of({}, 11), 0, {1280, 720});
    screen.click("Write your own scoring…");
    retype(screen, "Total", "points+extra*row");
    screen.click("Make extra a knob");
    CHECK(setting(screen, "total") == "points+extra*row");
    CHECK(setting(screen, "knobs") == "extra=1");
    screen.drag("extra slider", {1000, 0});
    CHECK(setting(screen, "knobs") == "extra=2");
    screen.enter("knobs.extra", "0.25");
    CHECK(setting(screen, "knobs") == "extra=0.25");

    screen.pick("Balance", "Results");
    screen.enter("Games", "200");
    screen.click("Sweep");
    screen.enter("Games each", "50");
    screen.pick("Vary 1", "extra");
    CHECK_SAYS(screen.text(), "0 to 0.5 by 0.05");
    screen.click("Sweep plot");
    CHECK(screen.has("Sweep plot"));
    screen.click("Reset total");
    screen.click("Remove extra");
    CHECK(setting(screen, "knobs").empty());
}

TEST_CASE("every example goes into force from its list") {
    Screen screen(setup_of({}, 11), 3);
    screen.click("Write your own scoring…");
    for (const auto& example : battle::scoring_examples(battle::Rules({}))) {
        screen.pick("Examples", example.title);
        for (const auto& [key, value] : example.settings)
            CHECK_MESSAGE(setting(screen, key) == value_text(value), example.title);
        screen.press(ImGuiMod_Ctrl | ImGuiKey_Z);
        CHECK(matching_preset(screen.match().game()) != nullptr);
    }
}

TEST_CASE("the heat map marks the match, shows gains and endings, and keeps a seat's secrets") {
    Screen screen(setup_of({"pattern:base=leaf", "pattern:base=sand"}, 11), 0);
    screen.click("Write your own scoring…");
    CHECK_SAYS(screen.text(), "Outlined: Cloud (3), Stone (4), Mist (5), as First stands now");
    screen.pick("Heat map place", "in my base");
    CHECK_SAYS(screen.text(), "Outlined: Leaf (1), as First");
    screen.pick("Heat map shows", "What one more gains");
    CHECK_SAYS(tooltip_of(screen, "Heat map"), "With one more, ");
    screen.pick("Heat map shows", "Where games end");
    CHECK_SAYS(screen.text(), "over 20,000 games of pattern");
    screen.pick("See as", "First seat");
    CHECK(screen.text().find("Outlined") == std::string::npos);
}

TEST_CASE("turn odds are dragged, keep their shape in a new range, and reset in a click") {
    Screen screen(setup_of({}, 11, {"turns_max=12"}), 0);
    screen.drag("Turn odds bars", {0, -100});
    CHECK(setting(screen, "turn_odds") == "10+20+10");
    screen.enter("Most turns", "15");
    CHECK(setting(screen, "turn_odds") == "10+10+20+20+10+10");
    screen.click("Reset Turn odds");
    screen.click("Reset Most turns");
    CHECK(matching_preset(screen.match().game()) != nullptr);
    CHECK_FALSE(screen.has("Reset Most turns"));
}

TEST_CASE("a rule with no effect says why") {
    Screen screen(setup_of({}, 11, {"formula=mine * base_multiplier"}), 0);
    CHECK_SAYS(tooltip_of(screen, "Points cap"),
               "It has no effect at present. The formula takes its place");
    CHECK(tooltip_of(screen, "Own base").find("no effect") == std::string::npos);
}

TEST_CASE("Play teaches the rule in force, and its gauge follows the turn odds") {
    const Scratch scratch;
    Screen screen(scratch.path("data"));
    const auto start = [&](const Names& rules, int turns) {
        Match match = played(setup_of({"even", "even"}, 11, rules), {.turn = turns});
        match.set_player(0, {"human"});
        screen.dashboard().play().start({match});
        screen.pass_time(0.2);
    };
    start({"points_cap=2"}, kSetUp);
    CHECK_SAYS(screen.text(), "6 against 2 scores 2.");
    start({"turns_min=1", "turns_max=3", "turn_odds=[1,0,3]", "formula=mine - 1",
           "total=points + row"},
          0);
    CHECK_SAYS(screen.text(), "Battle after this turn: 25%");
    screen.press(ImGuiKey_F1);
    CHECK_SAYS(screen.text(), "mine - 1\nmine: My soldiers");
    CHECK_SAYS(screen.text(), "1 to 3 turns but never 2, most likely 3");
}
