#include <thread>

#include "app/platform/picture.h"
#include "engine/files/text_file.h"
#include "engine/lab/health.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("Balance opens on a verdict, which follows the rules and opens its games") {
    Screen screen(setup_of({"greedy", "classic"}, 1), 0, {1280, 720});
    screen.click("Balance");
    CHECK_SAYS(screen.text(), "between learned players First takes");
    CHECK_SAYS(screen.text(), "The players learned for 6,000,000 games");
    screen.enter("Points cap", "2");
    CHECK_SAYS(screen.text(), "The players learned for 128 games");
    screen.click("Look harder");
    CHECK_SAYS(screen.text(), "The players learned for 512 games");
    screen.click("Level learned");
    CHECK(screen.match().setup().player_texts() == Names{"master:games=512", "master:games=512"});
    CHECK(screen.match().over());
}

TEST_CASE("results follow the rules, export, and open their games") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1));
    screen.pick("Balance", "Results");
    CHECK_SAYS(screen.text(), "1,000,000 games played");
    CHECK_SAYS(screen.text(), "47.1%");
    CHECK_SAYS(screen.text(), "% of games, in 20,000");
    screen.enter("Games", "30,000");
    screen.pick("Full tie goes to", "first");
    CHECK_SAYS(screen.text(), "30,000 games played");
    screen.pick("Export", "CSV…");
    screen.enter("File name", scratch.path("results"));
    CHECK_SAYS(read_text_file(scratch.path("results.csv"), kMebibyte),
               "What decided it,tie,30000,0.05");
    screen.click("What decided it: Tie");
    CHECK_SAYS(screen.text(), "First wins by the tie rule");
}

TEST_CASE("a billion games and a 200 by 200 sweep run beside the window, and stop") {
    Screen screen(setup_of({}, 1));
    screen.patient = false;
    screen.pick("Balance", "Results");
    screen.enter("Games", "1000000000");
    screen.click("Stop");
    CHECK_FALSE(screen.dashboard().session().workers().busy());
    screen.click("Sweep");
    screen.enter("Values 1", "1..200");
    screen.search("Vary 2", "most turns");
    screen.enter("Values 2", "1..200");
    screen.dashboard().session().workers().wait(std::chrono::milliseconds(300));
    screen.click("Stop");
    CHECK_FALSE(screen.dashboard().session().workers().busy());
    CHECK(screen.has("Sweep plot"));
    CHECK_SAYS(screen.text(), "Stopped early");
}

TEST_CASE("a tournament that was stopped is exported as partial") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1));
    screen.patient = false;
    screen.pick("Balance", "Tournament");
    screen.enter("Games a pair", "1000000000");
    while (screen.text().find("Elo, at the end") == std::string::npos) {
        REQUIRE(screen.has("Stop"));
        screen.pass_time(0.1);
    }
    screen.click("Stop");
    screen.pick("Export", "CSV…");
    screen.enter("File name", scratch.path("standings"));
    CHECK_SAYS(read_text_file(scratch.path("standings.csv"), kMebibyte), ",Partial,");
}

TEST_CASE("a batch that was asked for goes on behind another tab") {
    Screen screen(setup_of({}, 1));
    screen.patient = false;
    screen.pick("Balance", "Results");
    screen.enter("Games", "1000000000000");
    screen.click("Tuner");
    screen.click("Results");
    CHECK(screen.has("Stop"));
}

TEST_CASE("a batch that started by itself stops behind another tab") {
    Screen screen(setup_of({"expert", "expert"}, 1));
    screen.patient = false;
    screen.pick("Balance", "Results");
    screen.click("Tuner");
    screen.click("Results");
    CHECK_FALSE(screen.has("Stop"));
}

TEST_CASE("the health report follows the seed") {
    Screen screen(setup_of({}, 1, {"turns_min=0", "turns_max=0", "opening_soldiers=2"}));
    screen.click("Balance");
    screen.enter("Games a finding", "20");
    screen.enter("Seed", "2");
    CHECK(screen.text().find("Skill\n") == std::string::npos);
    screen.click("Examine");
    const auto findings = health_report(screen.match().setup(), 20, {}, nullptr, 128);
    screen.click(evidence_text(findings[0].evidence[0]));
    CHECK(screen.match().setup().seed == 2);
}

TEST_CASE("a tab's refusal goes when the set-up that caused it does") {
    const Scratch scratch;
    Screen screen(setup_of({"classic", "even"}, 1));
    screen.patient = false;
    screen.pick("Balance", "Tournament");
    screen.click("Openings…");
    screen.patient = true;
    screen.enter("File name", scratch.write("o.csv", "Leaf,Sand\n5,5\n4,6\n"));
    CHECK_SAYS(screen.text(), "line 1: the header has no column for Cloud Village");
    ui::Session& session = screen.dashboard().session();
    session.set_rules(session.game().kind(), {{"boroughs", Names{"Leaf", "Sand"}}}, "");
    screen.settle();
    CHECK_SAYS(screen.text(), "2 openings from o.csv, then classic");
    screen.pick("First", "even");
    CHECK_SAYS(screen.text(), "2 openings from o.csv, then even");
}

TEST_CASE("a game opened from the tournament keeps the time limit of external bots") {
    Setup setup = setup_of({}, 1);
    setup.bot_timeout = std::chrono::milliseconds(1234);
    Screen screen(setup);
    screen.pick("Balance", "Tournament");
    screen.click("greedy against classic");
    CHECK(screen.match().setup().player_texts() == Names{"greedy", "classic"});
    CHECK(screen.match().setup().bot_timeout.count() == 1234);
}

TEST_CASE("a click on a sweep, and the tuner's answer, adopt their rules") {
    Screen screen(setup_of({}, 1));
    screen.pick("Balance", "Sweep");
    screen.pick("Vary 1", "Handicap");
    screen.enter("Values 1", "1..3");
    screen.click("Sweep plot");
    CHECK_SAYS(rules_toml(screen.match().game()), "handicap = 2");
    CHECK(screen.has("Sweep plot"));

    screen.click("Tuner");
    screen.pick("Judges", "The seated bots");
    screen.pick("Vary 1", "Handicap");
    screen.enter("Target", "47%");
    screen.pick("Tune", "Adopt these rules");
    CHECK(rules_toml(screen.match().game()) == "game = \"borough\"\n");
    CHECK_SAYS(screen.text(), "with the fresh seed");
    screen.pick("Judges", "Learned players");
    screen.enter("Values 1", "0..1");
    screen.click("Tune");
    CHECK_SAYS(screen.text(), "Played by players that learned each rule set");
}

TEST_CASE("the health report's evidence opens, and tournaments take bots or a spreadsheet") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1, {"setup=open"}));
    screen.click("Balance");
    screen.enter("Games a finding", "20");
    CHECK_SAYS(screen.text(), "mirror always wins as Second");
    screen.click("the learned player against mirror: 0 to 10");
    CHECK(screen.match().setup().player_texts() == Names{"master:games=128", "mirror"});

    screen.pick("First", "even");
    screen.pick("Balance", "Tournament");
    CHECK(screen.has("greedy against classic"));
    screen.click("Openings…");
    screen.enter(
        "File name",
        scratch.write("o.csv",
                      "Name,Leaf,Sand,Cloud,Stone,Mist\nAnn,2,2,2,2,2\n%s##,6,1,1,1,1\nx,1\n"));
    CHECK_SAYS(screen.text(), "Skipped line 4");
    CHECK(screen.has("Ann against %s##"));
}

TEST_CASE("a rules file is read again when it changes, and a mistake keeps the last good rules") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1));
    screen.dashboard().open_file(scratch.write("r.toml", "points_cap = 3"));
    const auto wait_for = [&](const std::string& words) {
        for (int tries = 0; tries < 600 && screen.text().find(words) == std::string::npos;
             ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            screen.frame();
        }
        CHECK_SAYS(screen.text(), words);
    };
    scratch.write("r.toml", "points_cap = 377");
    wait_for("377");
    scratch.write("r.toml", "points_cap = -1");
    wait_for("r.toml: line 1");
    CHECK_SAYS(rules_toml(screen.match().game()), "377");
}

TEST_CASE("a PNG export has the charts, their rules and their seed, and no control or notice") {
    const Scratch scratch;
    Screen screen(setup_of({}, 1));
    screen.pick("Balance", "Results");
    screen.pick("Export", "PNG…");
    screen.enter("File name", scratch.path("chart"));
    screen.pass_time(1);
    const auto capture = screen.dashboard().take_capture();
    REQUIRE(capture);
    screen.dashboard().session().tell(ui::Notice::Kind::Error, "a notice");
    const ui::Page page = screen.pose(*capture);
    CHECK(page.height > 400);
    CHECK_SAYS(screen.text(), "Classic rules. 1,000,000 games of classic in every seat. Seed 1.");
    CHECK(screen.has("What decided it: Tie"));
    for (const char* control : {"Run", "Games", "Export", "Dismiss", "Seed"})
        CHECK_FALSE(screen.has(control));
    screen.pose({capture->path, "Margin"});
    CHECK_FALSE(screen.has("What decided it: Tie"));

    const ui::Picture part = ui::cropped({2, 2, {1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4}}, 1, 0, 9, 9);
    CHECK(part.rgb == std::vector<std::uint8_t>{2, 2, 2, 4, 4, 4});
    ui::save_png(part, capture->path);
    std::string signature;
    std::getline(std::ifstream(scratch.path("chart.png"), std::ios::binary), signature);
    CHECK(signature == "\x89PNG\r");
}
