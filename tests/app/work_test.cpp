// No work is lost, and nothing stale passes for current.

#include "engine/files/text_file.h"
#include "engine/match/replay.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

ui::WorkStore store_in(const Scratch& scratch) {
    return ui::WorkStore(scratch.path("work"), scratch.path("last-match.json"));
}

Screen window_on(const Scratch& scratch) {
    return {store_in(scratch), setup_of({"greedy", "classic"}, 11)};
}

std::string rule_of(Screen& screen, const std::string& key) {
    return value_text(screen.match().game().settings().at(key));
}

/// Changes a rule and makes a branch. Returns the match as a replay.
std::string do_some_work(Screen& screen) {
    screen.enter("Points cap", "7");
    screen.click("Step turn");
    screen.click("Step turn");
    screen.click("Back");
    screen.press(ImGuiKey_5);
    REQUIRE(screen.match().nodes().size() > screen.match().line().size());
    return replay_text(screen.match());
}

void open_earlier(Screen& screen, const std::string& start) {
    screen.click("Open");
    for (const auto& widget : screen.probe().widgets) {
        if (!widget.label.starts_with(start)) continue;
        screen.click(std::string(widget.label));
        return;
    }
    FAIL("no earlier work starts with ", start, " in ", screen.text());
}

std::size_t work_files(const Scratch& scratch) {
    std::error_code error;
    return static_cast<std::size_t>(std::distance(
        std::filesystem::directory_iterator(scratch.path("work/borough"), error), {}));
}

std::string saved_text(const std::string& file) {
    return read_text_file(file, kMebibyte);
}

}  // namespace

TEST_CASE("the match, rules, comparison and sweep are on disk within five seconds of a change") {
    const Scratch scratch;
    std::string replay;
    {
        Screen screen = window_on(scratch);
        screen.pass_time(3);
        CHECK_FALSE(std::filesystem::exists(scratch.path("work")));
        replay = do_some_work(screen);
        screen.pick("Balance", "Compare");
        screen.pick("Choose variants", "fair");
        screen.press(ImGuiKey_Escape);
        screen.click("Sweep");
        screen.enter("Games each", "30");
        screen.enter("Values 1", "3..4");
        screen.click("Sandbox");
        screen.pass_time(4);
        CHECK_FALSE(screen.dashboard().next_update());
    }
    Screen screen = window_on(scratch);
    CHECK(replay_text(screen.match()) == replay);
    CHECK(work_files(scratch) == 1);
    const ui::BalanceChoices choices = store_in(scratch).latest(nullptr)->balance;
    CHECK(choices.compared == Names{"classic", "fair"});
    CHECK(choices.sweep_axes.at(0).values == "3..4");
    CHECK(choices.sweep_games == 30);
    screen.patient = false;
    screen.pick("Balance", "Compare");
    CHECK(screen.has("Column fair"));
}

TEST_CASE("each game's work waits while another game is open, also in Play and after a restart") {
    const Scratch scratch;
    std::string replay;
    {
        Screen screen = window_on(scratch);
        replay = do_some_work(screen);
        screen.pick("Game", "Share Wars");
        screen.pick("Game", "Borough Battle");
        CHECK(replay_text(screen.match()) == replay);
        screen.click("Play");
        screen.click("Borough Battle");
        screen.pick("Game", "Points and Purrs");
        screen.dashboard().ask_to_quit();
        CHECK(screen.dashboard().wants_to_quit());
    }
    Screen screen = window_on(scratch);
    CHECK(screen.match().game().kind().name == "purrs");
    screen.pick("Game", "Borough Battle");
    CHECK(replay_text(screen.match()) == replay);
}

TEST_CASE("whatever replaces work leaves it under Open") {
    const Scratch scratch;
    Screen screen = window_on(scratch);
    const std::string replay = do_some_work(screen);
    SUBCASE("a rules file") {
        screen.dashboard().open_file(scratch.write("r.toml", "handicap = 1"));
    }
    SUBCASE("a replay") {
        screen.dashboard().open_file(stored("replay-1.json"));
    }
    SUBCASE("a preset") {
        screen.pick("Preset", "fair");
    }
    SUBCASE("a new seed") {
        screen.click("Reseed");
    }
    SUBCASE("a rule that restarts the match") {
        screen.enter("Opening soldiers", "6");
    }
    screen.pass_time(3);
    REQUIRE(replay_text(screen.match()) != replay);
    open_earlier(screen, "Points cap 7 · 28 steps on 2 lines");
    CHECK(replay_text(screen.match()) == replay);
}

TEST_CASE("reseeding a match of bots alone does not fill the list of earlier work") {
    const Scratch scratch;
    Screen screen = window_on(scratch);
    for (int seed = 0; seed < 3; ++seed) {
        screen.click("Reseed");
        screen.dashboard().save_all();
    }
    CHECK(work_files(scratch) == 1);
}

TEST_CASE("two windows on one piece of work keep both versions, and old work is dropped last") {
    const Scratch scratch;
    ui::WorkStore one = store_in(scratch);
    ui::KeptWork mine{{played(setup_of({}, 1))}, {}};
    one.save(mine);
    ui::WorkStore other = store_in(scratch);
    ui::KeptWork theirs = *other.latest(nullptr);
    theirs.work.match.set_game(game_with({"points_cap=2"}));
    other.save(theirs);
    CHECK(work_files(scratch) == 1);
    mine.work.match.set_game(game_with({"points_cap=3"}));
    one.save(mine);
    const auto earlier = one.earlier(find_game("borough"), mine.work.id);
    REQUIRE(earlier.size() == 1);
    CHECK_SAYS(earlier[0].second, "Points cap 2");
    for (int more = 0; more < 49; ++more) one.save({{Match(setup_of({}, 2))}, {}});
    CHECK(work_files(scratch) == 50);
    CHECK_SAYS(one.earlier(find_game("borough"), 0).back().second, "Points cap 3");
}

TEST_CASE("a failed save is said at once and before closing, and nothing is lost meanwhile") {
    const Scratch scratch;
    scratch.write("work", "a file in the folder's place");
    Screen screen = window_on(scratch);
    const std::string replay = do_some_work(screen);
    screen.pass_time(3);
    CHECK_SAYS(screen.text(), "Your work is not saved");
    screen.click("Reseed");
    open_earlier(screen, "Points cap 7 · 28 steps");
    CHECK(replay_text(screen.match()) == replay);
    screen.press(ImGuiMod_Ctrl | ImGuiKey_Q);
    CHECK_FALSE(screen.dashboard().wants_to_quit());
    screen.click("Keep working");
    CHECK_FALSE(screen.has("Try again"));
    screen.press(ImGuiMod_Ctrl | ImGuiKey_Q);
    screen.click("Save elsewhere…");
    screen.enter("File name", scratch.path("rescued.json"));
    CHECK(saved_text(scratch.path("rescued.json")) == replay);
    std::filesystem::remove(scratch.path("work"));
    screen.click("Try again");
    CHECK(screen.dashboard().wants_to_quit());
    CHECK(replay_text(store_in(scratch).latest(nullptr)->work.match) == replay);
}

TEST_CASE("stored work opens whole, as does an earlier release's last match") {
    const Scratch scratch;
    std::filesystem::copy(stored("replay-1.json"), scratch.path("last-match.json"));
    CHECK(replay_text(store_in(scratch).latest(nullptr)->work.match) ==
          replay_text(load_replay(stored("replay-1.json"))));
    CHECK_FALSE(store_in(scratch).latest(&find_game("purrs")));

    const ui::KeptWork kept = store_in(scratch).load(stored("work-1.json"));
    CHECK(ui::work_summary(kept.work) == "mine.toml, Own base × 7 · 28 steps on 2 lines");
    CHECK(kept.work.origin.rules_as_read == Settings{{"base_multiplier", std::int64_t{3}}});
    CHECK(kept.work.match.node(1).step.earlier_rules ==
          Settings{{"base_multiplier", std::int64_t{3}}});
    CHECK(kept.balance.compared == Names{"classic", "Soft ratio"});
    CHECK(kept.balance.sweep_axes == std::vector<ui::AxisChoice>{{"handicap", "-2..2"}});
    CHECK(kept.balance.limits == "tie rule decides under 2%");
}

TEST_CASE("damaged work is set aside, newer work is left, and the work before them opens") {
    const Scratch scratch;
    ui::WorkStore store = store_in(scratch);
    store.save({{played(setup_of({}, 41))}, {}});
    std::filesystem::last_write_time(store.earlier(find_game("borough"), 0).at(0).first.path, {});
    for (const std::string& file :
         {scratch.write("work/borough/1.json", "{"), scratch.write("last-match.json", "{"),
          scratch.write("work/borough/2.json", R"({"format": "borough-work", "version": 2})")})
        std::filesystem::last_write_time(file,
                                         std::filesystem::file_time_type() + std::chrono::hours(1));
    CHECK(store.latest(nullptr)->work.match.setup().seed == 41);
    const std::string trouble = store.take_trouble();
    CHECK_SAYS(trouble, "1.json.unreadable-1");
    CHECK_SAYS(trouble, "last-match.json.unreadable-1");
    CHECK_SAYS(trouble, "2.json is from a newer program");
    CHECK(std::filesystem::exists(scratch.path("work/borough/2.json")));
}

TEST_CASE("a reload keeps the rules changed in the window, and says which it replaced") {
    const Scratch scratch;
    const std::string file = scratch.write("mine.toml", "base_multiplier = 3\n");
    Screen screen = window_on(scratch);
    screen.dashboard().open_file(file);
    screen.settle();
    screen.enter("Points cap", "7");
    CHECK_SAYS(screen.text(), "mine.toml, changed");
    write_file_atomically(file, "base_multiplier = 4\n");
    screen.await("Your changes in the window stay: Points cap 7.");
    CHECK(rule_of(screen, "base_multiplier") == "4");
    CHECK(rule_of(screen, "points_cap") == "7");
    write_file_atomically(file, "base_multiplier = 4\npoints_cap = 2\n");
    screen.await("It replaced your changes in the window: Points cap 7.");
    CHECK(rule_of(screen, "points_cap") == "2");
    screen.click("Undo");
    CHECK(rule_of(screen, "points_cap") == "7");
}

TEST_CASE("a reload takes each knob from whichever of the file and the window changed it") {
    const Scratch scratch;
    const std::string formula = "formula = \"a * mine + b + home\"\n";
    const std::string file = scratch.write("mine.toml", formula + "knobs = {a = 1, b = 2}\n");
    Screen screen = window_on(scratch);
    screen.dashboard().open_file(file);
    screen.settle();
    screen.click("Edit your scoring…");
    screen.enter("knobs.b", "4");
    write_file_atomically(file, formula + "knobs = {a = 3, b = 2}\n");
    screen.await("Your changes in the window stay: b 4.");
    CHECK(std::get<Names>(screen.match().game().settings().at("knobs")) == Names{"a=3", "b=4"});
}

TEST_CASE("a half-written file costs no branches and no rules") {
    const Scratch scratch;
    const std::string whole = "game = \"borough\"\nopening_soldiers = 6\npoints_cap = 3\n";
    const std::string file = scratch.write("mine.toml", whole);
    Screen screen = window_on(scratch);
    screen.dashboard().open_file(file);
    screen.settle();
    const std::string replay = do_some_work(screen);
    write_file_atomically(file, "game = \"borough\"\n");
    screen.await("the match restarted");
    write_file_atomically(file, whole);
    screen.await("Your changes in the window stay");
    CHECK(replay_text(screen.match()) == replay);
}

TEST_CASE("files are still followed after a restart, and what changed meanwhile is taken in") {
    const Scratch scratch;
    const std::string content = find_game("purrs").make()->content();
    const std::string own = scratch.write("own.toml", content + "# one\n");
    const std::string rules = scratch.write("mine.toml", "base_multiplier = 3\n");
    {
        Screen screen = window_on(scratch);
        for (const std::string& file : {rules, own}) {
            screen.dashboard().open_file(file);
            screen.settle();
        }
        screen.dashboard().ask_to_quit();
    }
    scratch.write("mine.toml", "base_multiplier = 5\n");
    Screen screen = window_on(scratch);
    write_file_atomically(own, content + "# two\n");
    screen.await("Loaded own.toml");
    CHECK(screen.match().game().content() == content + "# two\n");
    screen.pick("Game", "Borough Battle");
    CHECK(rule_of(screen, "base_multiplier") == "5");
    screen.dashboard().open_file(stored("replay-1.json"));
    screen.settle();
    screen.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    write_file_atomically(rules, "base_multiplier = 6\n");
    screen.await("Reloaded mine.toml");
    CHECK(rule_of(screen, "base_multiplier") == "6");
}

TEST_CASE("Save proposes the open rules file, and keeps its comments") {
    const Scratch scratch;
    const std::string file = scratch.write("mine.toml", "# Week one\npoints_cap = 3  # gentle\n");
    Screen screen = window_on(scratch);
    screen.dashboard().open_file(file);
    screen.settle();
    screen.enter("Points cap", "7");
    screen.pick("Save", "The rules…");
    screen.click("Save here");
    screen.click("Replace");
    CHECK(saved_text(file) == "game = \"borough\"\n# Week one\npoints_cap = 7  # gentle\n");
    CHECK(screen.text().find("mine.toml, changed") == std::string::npos);
}

TEST_CASE("reasons from other rules say so, until those rules are back") {
    Screen screen(setup_of({"greedy", "greedy"}, 11), 2);
    const std::string warning = "These reasons date from when Points cap was none.";
    screen.enter("Points cap", "1");
    screen.enter("Points cap", "2");
    CHECK_SAYS(screen.text(), warning);
    screen.dashboard().session().open(parse_replay(replay_text(screen.match())));
    screen.settle();
    CHECK_SAYS(screen.text(), warning);
    screen.click("Ask it again");
    CHECK_SAYS(screen.text(), "GREEDY WOULD PLAY");
    screen.pick("Ask another bot", "Nobody");
    screen.enter("Points cap", "0");
    CHECK(screen.text().find("These reasons") == std::string::npos);
}

TEST_CASE("an edited bot is noticed, and its new code runs after Reload, Restart and Reseed") {
    const Scratch scratch;
    const auto write_bot = [&](const std::string& note) {
        return scratch.write("bot.py",
                             "import json, sys\nfor line in sys.stdin:\n"
                             "    move = json.loads(line)['moves'][0]\n"
                             "    print(json.dumps({'move': move, 'note': '" +
                                 note + "'}), flush=True)\n");
    };
    Screen screen(setup_of({"classic", "exec:python3 '" + write_bot("one") + "'"}, 3), 2);
    const auto last_note = [&] {
        return screen.match().node(screen.match().cursor()).step.why->note;
    };
    CHECK_FALSE(screen.has("Reload"));
    write_bot("second");
    screen.await("bot.py has changed");
    CHECK_SAYS(screen.text(), "These reasons come from the bot's old code.");
    screen.click("Reload");
    CHECK_FALSE(screen.has("Reload"));
    screen.click("Back");
    screen.click("Step turn");
    CHECK(last_note() == "second");
    CHECK(screen.match().nodes().size() == screen.match().line().size());
    for (const char* command : {"Restart", "Reseed"}) {
        write_bot(command);
        screen.click(command);
        screen.click("Step turn");
        CHECK(last_note() == command);
        CHECK_FALSE(screen.has("Reload"));
    }
}
