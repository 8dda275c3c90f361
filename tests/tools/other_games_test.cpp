#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("a sweep can vary the number of seats, and its shards merge") {
    const std::string sweep =
        "sweep --game share-wars --vary players=2,6 --games 20 --seed 1 --json";
    const Json whole = run(sweep).json();
    for (const Json& cell : whole["cells"]) {
        CHECK(cell["wins"].size() == cell["set"]["players"]);
        int games = cell["no_winner"];
        for (const Json& wins : cell["wins"]) games += wins.get<int>();
        CHECK(games == 20);
    }
    const Scratch scratch;
    CHECK(run("merge --json", {scratch.write("1.json", run(sweep + " --shard 1/2").out),
                               scratch.write("2.json", run(sweep + " --shard 2/2").out)})
              .json() == whole);
}

TEST_CASE("the audit varies a fogged map at most of the king's decisions") {
    const Json report =
        run("audit --game kings-flight --player smart --games 1 --seed 1 --json").json();
    CHECK(report["variations"] > report["decisions"]);
}

TEST_CASE("health, the audit and the terminal work with more than two seats") {
    CHECK(run("games share-wars --json").json().at(0)["seats"] == 4);
    const std::string health = run("health --game share-wars --games 40 --seed 1").out;
    CHECK_SAYS(health, "between 4 smart bots");
    CHECK_SAYS(health, "Skill matters");
    CHECK(run("audit --game share-wars --player smart --games 1 --seed 1 --json")
              .json()["variations"] > 100);
    const Json standings =
        run("tournament --game share-wars --player random --player smart --games 8 --seed 1 --json")
            .json()["standings"];
    CHECK(standings[0]["name"] == "smart");
    CHECK(standings[0]["wins"] == 8);
    const Run typed =
        run("play --game share-wars --player human --seed 3", {}, "z9\nb1\ndone\nquit\n");
    CHECK_SAYS(typed.out + typed.err, "they run from A1 to H12");
    CHECK_SAYS(typed.out + typed.err, "Orange places");
}
