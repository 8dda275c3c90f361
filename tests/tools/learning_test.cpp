#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("fairness gives each level and a range, which simulate bears out") {
    const std::string rules =
        " --set turns_min=1 --set turns_max=3 --set opening_soldiers=4 --seed 3 --json";
    const Json report = run("fairness --games 600" + rules).json();
    CHECK(report == run("fairness --games 600 --threads 1" + rules).json());
    Names players;
    for (const Json& level : report["levels"]) players.push_back(level["player"]);
    CHECK(players == Names{"random", "classic", "greedy", "expert"});
    const Json& strong = report["strong"];
    CHECK(strong["low"] <= strong["first"]);
    CHECK(strong["first"] <= strong["high"]);
    CHECK(run("simulate --games 100 --player master:games=600 --player master:games=600" + rules)
              .json()["win_rate"][0] == strong["first"]);
    CHECK_SAYS(run("fairness --game share-wars --games 600 --seed 1").out,
               "This game has no learned player");
}

TEST_CASE("learn trains a counter, which then plays from its file") {
    const Scratch scratch;
    const std::string file = scratch.path("counter.policy");
    const std::string rules =
        " --set turns_min=2 --set turns_max=2 --set opening_soldiers=5 --seed 1 --json";
    const Json learned =
        run("learn --against even --games 4000" + rules + " --save", {file}).json();
    CHECK(learned["games"] == 4000);
    CHECK(learned["shares"][1] > 0.9);
    const std::string replay = scratch.path("game.json");
    CHECK(run("simulate --games 200 --player even" + rules + " --player", {"master:file=" + file})
              .json()["win_rate"][1] == learned["shares"][1]);
    CHECK(run("play" + rules + " --player", {"master:file=" + file, "--save", replay}).status == 0);
    scratch.write("counter.policy", "{\"format\": ");
    CHECK_SAYS(refusal("simulate --player", {"master:file=" + file}),
               "counter.policy: it is damaged");
    std::filesystem::remove(file);
    CHECK(run("replay", {replay}).status == 0);
    CHECK_SAYS(refusal("learn --game morix --save", {file}), "has no bot that learns");
    CHECK_SAYS(refusal("learn --save", {scratch.write("mine.toml", "scouts = 1\n")}), "mine.toml");
}

TEST_CASE("tune says who judged") {
    const std::string tune =
        "tune --vary handicap=0..1 --games 100 --seed 1 --set turns_min=1 --set turns_max=1";
    CHECK_SAYS(run(tune + " --player greedy --player classic").out,
               "They are unequal, so this tells of those bots");
    CHECK_SAYS(run(tune + " --learned --learning-games 64").out,
               "players that learned each rule set");
}
