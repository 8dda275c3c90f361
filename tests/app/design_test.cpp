#include "engine/files/content_numbers.h"
#include "engine/files/text_file.h"
#include "engine/files/variants.h"
#include "engine/lab/playtests.h"
#include "engine/match/replay.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

Screen designer_on(const Scratch& scratch, const Setup& setup = setup_of({}, 1)) {
    return {ui::WorkStore(scratch.path("work"), scratch.path("none.json")), setup, scratch.path()};
}

void name_rules(Screen& screen, const std::string& name, const std::string& note = "") {
    screen.click("Save as variant…");
    screen.type(name);
    screen.enter("Note", note);
}

/// With bots that play at once.
void open_comparison(Screen& screen) {
    screen.patient = false;
    screen.pick("Balance", "Compare");
    screen.enter("Games", "300");
    screen.patient = true;
    screen.settle();
}

std::string rule_in(Screen& screen, const std::string& key) {
    return value_text(screen.match().game().settings().at(key));
}

bool says(const Screen& screen, const std::string& words) {
    return screen.text().find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("variants are named, compared, found after a restart, and reported") {
    const Scratch scratch;
    {
        Screen screen = designer_on(scratch, setup_of({}, 1, {"turns_min=1", "turns_max=2"}));
        for (const char* cap : {"1", "2", "3"}) {
            screen.enter("Points cap", cap);
            name_rules(screen, std::string("Cap ") + cap, std::string("<i>At most</i> ") + cap);
        }
        screen.pass_time(5);
    }
    CHECK(read_text_file(scratch.path("variants/Cap 2.toml"), kMebibyte)
              .starts_with("# <i>At most</i> 2\n"));
    Screen screen = designer_on(scratch);
    CHECK_SAYS(screen.text(), "Cap 3\n");
    open_comparison(screen);
    screen.pick("Column classic", "Take it out of the table");
    CHECK_SAYS(screen.text(), "Points cap\n1\n2\n3\n");
    CHECK_SAYS(screen.text(), "differs from that of Cap 1");
    CHECK_FALSE(screen.has("Column Present rules"));
    screen.pick("Column Cap 2", "Use these rules");
    CHECK(rule_in(screen, "points_cap") == "2");
    screen.search("Add a figure", "margin 0");
    CHECK_SAYS(screen.text(), "Margin: 0");

    screen.click("Report…");
    screen.enter("File name", scratch.path("report"));
    CHECK_SAYS(screen.text(), "The report is in");
    const std::string page = read_text_file(scratch.path("report.html"), 8 * kMebibyte);
    CHECK_SAYS(page, "&lt;i&gt;At most&lt;/i&gt; 3");
    CHECK_SAYS(page, "--figure margin.0");

    screen.enter("Points cap", "9");
    CHECK(screen.has("Column Present rules"));
    CHECK_SAYS(screen.text(), "Cap 2, changed");
}

TEST_CASE("a variant is replaced only on purpose, and deleting it keeps the file") {
    const Scratch scratch;
    Screen screen = designer_on(scratch);
    screen.enter("Points cap", "2");
    name_rules(screen, "Mine", "A note");
    screen.enter("Points cap", "3");
    screen.click("Save as variant…");
    screen.press(ImGuiKey_Enter);
    CHECK_SAYS(screen.text(), "Mine has other rules");
    screen.click("Replace it");
    CHECK(read_text_file(scratch.path("variants/Mine.toml"), kMebibyte) ==
          "# A note\ngame = \"borough\"\npoints_cap = 3\n");

    screen.click("Save as variant…");
    screen.enter("Name", "a/b");
    CHECK_SAYS(screen.text(), "cannot start with a dot or hold");
    screen.enter("Name", "Classic");
    CHECK_SAYS(screen.text(), "is a built-in name");
    screen.pick("Cancel", "Save as variant…");
    screen.click("Delete it");
    CHECK(std::filesystem::exists(scratch.path("variants/Deleted/Mine.toml")));
    CHECK_SAYS(screen.text(), "custom");
    CHECK(rule_in(screen, "points_cap") == "3");
}

TEST_CASE("a shared folder's variants appear as they arrive, in Play too") {
    const Scratch scratch;
    const Scratch shared;
    Screen screen = designer_on(scratch);
    screen.pick("Save as variant…", "Change folder…");
    screen.enter("File name", shared.path());
    screen.click("Cancel");
    shared.write("Broken.toml", "points_cap = -1");
    shared.write("Théirs.toml", "\xEF\xBB\xBF# From a friend\r\npoints_cap = 4\r\n");
    screen.click("Preset");
    screen.await("Théirs");
    screen.await("Broken (has a mistake)");
    screen.click("Théirs");
    CHECK(rule_in(screen, "points_cap") == "4");

    screen.click("Play");
    screen.click("Borough Battle");
    screen.pick("Variants", "Théirs");
    CHECK_SAYS(screen.text(), "From a friend");
    screen.click("Start");
    CHECK_SAYS(rules_toml(*screen.dashboard().play().game()), "points_cap = 4");
    CHECK_SAYS(screen.text(), "Théirs");
}

TEST_CASE("any figure is swept, tuned and limited by its label") {
    Screen screen(setup_of({}, 1));
    screen.pick("Balance", "Sweep");
    screen.click("Figure");
    CHECK(screen.has("Search"));
    screen.press(ImGuiKey_Escape);
    CHECK_FALSE(screen.has("Search"));
    screen.search("Figure", "blow");
    screen.search("Vary 1", "points cap");
    screen.enter("Values 1", "0 to 4 by 2");
    CHECK_SAYS(screen.text(), "Blow-outs\nwith its 95% interval");
    CHECK_SAYS(screen.text(), "present rules");

    screen.click("Tuner");
    screen.pick("Judges", "The seated bots");
    screen.enter("Games", "2000");
    screen.search("Vary 1", "points cap");
    screen.search("Figure", "spread of margins");
    screen.click("Tune");
    CHECK_SAYS(screen.text(), "Type a target for 'Spread of margins'");
    screen.enter("Target", "0");
    screen.search("Add a limit", "comebacks");
    screen.click("Tune");
    CHECK_SAYS(screen.text(), "Points cap 1.");
    CHECK_SAYS(screen.text(), "'Comebacks under 5%' is NOT met");
}

TEST_CASE("what matters ranks the rules, and a click adopts a step") {
    Screen screen(setup_of({}, 1));
    screen.patient = false;
    screen.pick("Balance", "Sweep");
    screen.click("What matters");
    screen.pick("Judges", "The seated bots");
    screen.patient = true;
    screen.enter("Games each", "5000");
    CHECK(screen.text().find("\nHandicap\n-1") < screen.text().find("\nBases\n"));
    CHECK(says(screen, "\nBases\n"));
    screen.click("Handicap: 1");
    CHECK(rule_in(screen, "handicap") == "1");
}

TEST_CASE("a number in the content is set and swept with no editor, and a variant keeps it") {
    const Scratch scratch;
    Setup setup{.game = find_game("purrs").make({}), .seed = 1};
    setup.complete();
    Screen screen = designer_on(scratch, setup);
    screen.search("Change a number", "pounce deals sneak");
    const std::string label =
        find_content_number(setup.game->content(), "content.card.pounce.deals.sneak").label;
    screen.enter(label, "9");
    const auto sneak = [&] {
        return find_content_number(screen.match().game().content(),
                                   "content.card.pounce.deals.sneak")
            .value;
    };
    CHECK(sneak() == 9);
    CHECK_FALSE(says(screen, "Loaded"));
    name_rules(screen, "Sharp");
    screen.click("Reset " + label);
    CHECK(screen.match().game().content() == setup.game->content());
    screen.pick("Preset", "Sharp");
    CHECK(sneak() == 9);

    screen.patient = false;
    screen.pick("Balance", "Sweep");
    screen.enter("Games each", "4");
    screen.search("Vary 1", "pounce deals sneak");
    screen.patient = true;
    screen.enter("Values 1", "2 to 4");
    screen.click("Sweep plot");
    CHECK(sneak() == 3);
    CHECK(screen.has("Sweep plot"));
}

TEST_CASE("a dropped folder shows people beside bots, rescored, and its games open") {
    const Scratch scratch;
    for (std::uint64_t seed = 1; seed <= 12; ++seed)
        save_replay(played(setup_of({"greedy", "random"}, seed)),
                    scratch.path(std::to_string(seed) + ".json"));
    scratch.write("notes.txt", "fun");
    Screen screen(setup_of({}, 1, {"scoring=majority"}));
    screen.dashboard().open_file(scratch.path());
    screen.settle();
    CHECK_SAYS(screen.text(), "12 games of classic rules.");
    CHECK_SAYS(screen.text(), "notes.txt: it is not a replay");
    CHECK_SAYS(screen.text(), "First's win rate\n75.0%\n46.8% to 91.1%");
    CHECK_SAYS(screen.text(), "Mean lead changes\n0.17\n0.00 to 0.41");
    screen.search("Rescore", "present");
    CHECK_SAYS(screen.text(), "People, scored as Present rules");
    screen.click("10.json rescored");
    CHECK(screen.dashboard().workspace() == ui::Workspace::Sandbox);
    CHECK(screen.match().over());
    CHECK(screen.match().setup().seed == 10);
    CHECK(rule_in(screen, "scoring") == "majority");
    screen.pick("Balance", "11.json");
    CHECK(rule_in(screen, "scoring") == "ratio");
}

TEST_CASE("Play keeps a finished game for Balance, and offers a copy") {
    const Scratch scratch;
    Screen screen(scratch.path());
    const Match by_bots = played(setup_of({"greedy", "classic"}, 5));
    Playtest game{"", setup_of({"human", "classic"}, 5), {}, {}};
    for (const Node& node : std::span(by_bots.nodes()).subspan(1))
        game.moves.push_back(node.step.move);
    const Match match = match_of(game);
    screen.dashboard().preferences().play.reduced_motion = true;
    screen.dashboard().play().start({match, "", {ui::kHintAid}, "77"});
    screen.pass_time(1);
    CHECK(load_replay(scratch.path("playtests/borough/game-77-assisted.json")).over());
    screen.click("Save a copy");
    screen.enter("File name", scratch.path("mine"));
    CHECK(moves_of(load_replay(scratch.path("mine.json"))) == moves_of(match));
    screen.patient = false;
    screen.pick("Balance", "Compare");
    screen.click("Playtests");
    screen.patient = true;
    screen.await("People won 1 of 1 game against bots");
    CHECK_SAYS(screen.text(), "were used in 1 game");
}

TEST_CASE("Balance has only its own notices, under its charts, and says what it ignores") {
    Screen screen(setup_of({}, 1), 3);
    screen.enter("Opening soldiers", "8");
    CHECK_SAYS(screen.text(), "the match restarted");
    screen.dashboard().session().override_turns("3");
    screen.click("Step turn");
    screen.enter("Opening soldiers", "7");
    screen.pick("Balance", "Sweep");
    CHECK_FALSE(says(screen, "the match restarted"));
    CHECK_SAYS(screen.text(), "Balance ignores Sandbox's override");
    screen.click("Sweep plot");
    CHECK_SAYS(screen.text(), "Adopted Opening soldiers");
    CHECK(screen.box("Sweep plot").Max.y < screen.box("Dismiss").Min.y);
    screen.pass_time(11);
    CHECK_FALSE(screen.has("Dismiss"));

    screen.dashboard().session().step_to_end();
    screen.dashboard().session().see_as(0);
    screen.settle();
    screen.enter("Seed", "42");
    CHECK(screen.match().setup().seed == 42);
}
