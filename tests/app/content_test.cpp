#include "engine/files/text_file.h"
#include "engine/match/rolls.h"
#include "tests/app/screen.h"

using namespace borough;
using namespace borough::test;

namespace {

void save_and_await(Screen& screen, const std::string& file, const std::string& text,
                    const std::string& words) {
    write_file_atomically(file, text);
    screen.await(words);
}

}  // namespace

TEST_CASE(
    "a saved content file is taken in, and after a mistake the game goes on with the last good "
    "one") {
    for (const GameKind* kind : games_with_content()) {
        INFO(kind->name);
        const Scratch scratch;
        const std::string good = kind->make()->content() + "# one\n";
        const std::string file = scratch.write("own.toml", good);
        Screen screen({.game = kind->make(), .seed = 3}, 2);
        const Names moves = moves_of(screen.match());
        screen.dashboard().open_file(file);
        screen.settle();
        CHECK(screen.match().game().content() == good);
        CHECK(moves_of(screen.match()) == moves);
        CHECK_SAYS(screen.text(), "under other content");

        const std::string line = std::to_string(std::ranges::count(good, '\n') + 1);
        save_and_await(screen, file, good + "= oops",
                       "own.toml: line " + line + ": not valid TOML");
        screen.click("Step turn");
        CHECK(screen.match().game().content() == good);
        CHECK(moves_of(screen.match()).size() > moves.size());
        CHECK_SAYS(screen.text(), "the last good version");

        save_and_await(screen, file, good + "# two\n", "Loaded own.toml");
        CHECK(screen.match().game().content() == good + "# two\n");
        screen.pick("Content", "built-in");
        CHECK(screen.match().game().content() == kind->make()->content());
    }
}

TEST_CASE("Play offers the designer's content, and a running game takes in a change") {
    const Scratch scratch;
    const std::string own = find_game("purrs").make()->content() + "# one\n";
    const std::string file = scratch.write("own.toml", own);
    Screen screen(scratch.path("data"));
    screen.dashboard().open_file(file);
    screen.settle();
    screen.press(ImGuiMod_Ctrl | ImGuiKey_P);
    CHECK(screen.has("own.toml"));
    screen.click("Start");
    ui::PlaySession& play_session = *screen.dashboard().play().play_session();
    CHECK(play_session.match().game().content() == own);
    save_and_await(screen, file, own + "# two\n", "Loaded own.toml");
    CHECK(play_session.match().game().content() == own + "# two\n");
}

TEST_CASE("the toolbar overrides a roll on a branch, and gives the seed's own back") {
    for (const GameKind* kind : games_with_content()) {
        INFO(kind->name);
        Match match = played({.game = kind->make(), .seed = 2});
        NodeId roll = 1;
        while (possible_rolls(match, roll - 1).size() < 2) ++roll;
        match.go_to(roll);
        Screen screen(match, kSetUp);
        const auto pick = [&](bool as_rolled) {
            screen.click("Override");
            const auto& widgets = screen.probe().widgets;
            const auto item = std::ranges::find_if(widgets, [&](const ui::Probe::Widget& widget) {
                return (widget.window->Flags & ImGuiWindowFlags_Popup) != 0 &&
                       widget.label.ends_with("as rolled") == as_rolled;
            });
            REQUIRE(item != widgets.end());
            screen.click(std::string(item->label));
            return latest_rolls(screen.match(), screen.match().cursor()).front();
        };
        const NodeId forced = pick(false);
        CHECK(screen.match().node(forced).step.by_hand);
        CHECK(screen.match().node(forced).parent == roll - 1);
        CHECK(screen.match().actor() != kChance);
        CHECK(pick(true) == roll);
        screen.click("To " + kind->ending);
        CHECK(moves_of(screen.match()) == moves_of(played(match.setup())));
    }
}

TEST_CASE("a rules file that comes to name other content keeps the match") {
    const Scratch scratch;
    const GameKind& kind = find_game("liberatia");
    const std::string own = kind.make()->content() + "# one\n";
    scratch.write("own.toml", own);
    const std::string rules = "game = \"liberatia\"\n";
    const std::string file = scratch.write("rules.toml", rules);
    Screen screen({.game = kind.make(), .seed = 3}, 4);
    const Names moves = moves_of(screen.match());
    screen.dashboard().open_file(file);
    save_and_await(screen, file, rules + "content = \"own.toml\"\n", "Loaded other content");
    CHECK(screen.match().game().content() == own);
    CHECK(moves_of(screen.match()) == moves);
}

TEST_CASE("the dashboard says that a watched file is gone, and takes it in when it is back") {
    const Scratch scratch;
    const std::string own = find_game("purrs").make()->content() + "# one\n";
    const std::string file = scratch.write("own.toml", own);
    Screen screen({.game = find_game("purrs").make(), .seed = 3});
    screen.dashboard().open_file(file);
    std::filesystem::remove(file);
    screen.await("own.toml: cannot read it");
    CHECK(screen.match().game().content() == own);
    save_and_await(screen, file, own + "# two\n", "Loaded own.toml");
    CHECK(screen.match().game().content() == own + "# two\n");
}
