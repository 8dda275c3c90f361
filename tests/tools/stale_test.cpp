#include "engine/files/text_file.h"
#include "engine/match/replay.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("a rerun says what it did not check, and does not pass if that is everything") {
    const Scratch scratch;
    const std::string file = scratch.path("game.json");
    Match match(setup_of({"greedy", "classic"}, 4));
    play_moves(match, "place leaf, place leaf");
    save_replay(match, file);
    const Run nothing = run("replay --rerun", {file});
    CHECK(nothing.status == 1);
    CHECK(nothing.out == "Nothing was checked: the replay has only 2 moves made by hand.\n");
    CHECK(Json::parse(run("replay --rerun --json", {file}).out)["rerun"]["same"].is_null());

    play_on(match);
    save_replay(match, file);
    CHECK_SAYS(run("replay --rerun", {file}).out, "Not checked: 2 moves made by hand.");
    CHECK(run("replay --rerun --json", {file}).json()["rerun"]["by_hand"] == 2);

    match.set_game(game_with({"scoring=majority"}));
    save_replay(match, file);
    CHECK_SAYS(run("replay --rerun", {file}).out, "was chosen when Scoring was ratio.");
}

TEST_CASE("tune --save keeps the comments of the rules that it started from") {
    const Scratch scratch;
    const std::string text = "# Week one\ngame = \"borough\"\nhandicap = 0  # to tune\n";
    const std::string from = scratch.write("from.toml", text);
    for (const std::string& to : {scratch.path("to.toml"), from}) {
        run("tune --vary handicap=1..1 --games 100 --seed 1 --rules", {from, "--save", to});
        CHECK(read_text_file(to, kMebibyte) == replaced(text, "= 0", "= 1"));
    }
}
