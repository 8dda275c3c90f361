#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("a sweep's cells are the batches of their rules, and illegal ones are marked") {
    const Json cells =
        run("sweep --seed 2 --games 500 --json --vary turns_min=20..30:10 --vary weights[2]=1,4")
            .json()["cells"];
    REQUIRE(cells.size() == 4);
    CHECK(cells[1]["score_sum"] ==
          run("simulate --seed 2 --games 500 --json --set turns_min=20 --set weights=[1,1,4,1,1]")
              .json()["score_sum"]);
    CHECK_SAYS(cells[2]["illegal"].get<std::string>(), "turns_max");
    CHECK(run("sweep --seed 2 --games 99 --json --player pattern --vary first.base=leaf,mist")
              .json()["cells"][1]["wins"] ==
          run("simulate --seed 2 --games 99 --json --player pattern:base=mist").json()["wins"]);
    CHECK_SAYS(refusal("sweep --vary handicp=1..2"), "did you mean 'handicap'");
    CHECK_SAYS(refusal("sweep --vary handicap=2..1"), "the end of the range");
    CHECK_SAYS(refusal("sweep --vary handicap=1..999 --vary points_cap=1..999"), "limit");
}

TEST_CASE("shards merge to the unsharded output, and only a whole set does") {
    const Scratch scratch;
    for (const std::string command :
         {"simulate --seed 1 --games 1000", "sweep --seed 1 --games 2 --vary turns_max=9..11"}) {
        Names files;
        for (const std::string number : {"3", "1", "2"}) {
            files.push_back(
                scratch.write(number, run(command + " --json --shard " + number + "/3").out));
        }
        CHECK(run("merge --json", files).out == run(command + " --json").out);
        CHECK(run("merge --csv", files).out == run(command + " --csv").out);
        CHECK_SAYS(refusal("merge", {files[0], files[1]}), "missing: 2");
        CHECK_SAYS(refusal("merge", {files[0], files[0]}), "shard 3 is also in");
        CHECK_SAYS(
            refusal("merge", {files[0],
                              scratch.write(
                                  "x", run(command + " --set handicap=1 --json --shard 1/3").out)}),
            "another run");
    }
    CHECK_SAYS(refusal("simulate --shard 1/2"), "--seed");
    CHECK_SAYS(refusal("simulate --seed 1 --shard 0/2"), "from 1 to 2");
}

TEST_CASE("a shard's keys may be sorted, but not its cells") {
    const Scratch scratch;
    const std::string sweep =
        "sweep --seed 1 --games 20 --vary turns_max=19,21 --vary handicap=0,1 --json";
    const std::string first = scratch.write("1", run(sweep + " --shard 1/2").out);
    auto second = nlohmann::json::parse(run(sweep + " --shard 2/2").out);
    CHECK(run("merge --json", {first, scratch.write("2", second.dump())}).out == run(sweep).out);
    std::swap(second["cells"][0], second["cells"][1]);
    CHECK_SAYS(refusal("merge", {first, scratch.write("2", second.dump())}),
               "out of order: cell 1");
}

TEST_CASE("compare, tune and tournament") {
    const Scratch scratch;
    const Json change = run("compare --seed 1 --games 2000 --json --against-player random").json();
    CHECK(change["after"]["wins"] ==
          run("simulate --seed 1 --games 2000 --json --player random").json()["wins"]);
    CHECK(change["interval"][0][0] > 0.15);

    const Json tuned =
        run("tune --seed 1 --games 5000 --json --vary handicap=-3..3 --target 57% --save",
            {scratch.path("r.toml")})
            .json();
    CHECK(
        run("simulate --games 5000 --json --seed " + tuned["confirmed"]["seed"].dump() + " --rules",
            {scratch.path("r.toml")})
            .json()["wins"] == tuned["confirmed"]["wins"]);
    CHECK_SAYS(refusal("tune --vary handicap=0..1 --target 50"), "--target");

    CHECK(run("tournament --seed 1 --json --player classic --player greedy --player random")
              .json()["standings"][0]["name"] == "greedy");
    const std::string sheet =
        scratch.write("o.csv", "Name,A,B,C\n@weak,10,0,0\n-strong,0,5,5\nbad,1,1,1\n");
    const Run played =
        run("tournament --csv --games 2 --set boroughs=[A,B,C] --set turns_min=0 --set turns_max=0 "
            "--set scoring=majority --set base_multiplier=1 --openings",
            {sheet});
    CHECK_SAYS(played.out, "1,'-strong,2,0,0,");
    CHECK_SAYS(played.err, "skipped line 4");
}

TEST_CASE("counts pass 2^32") {
    const Scratch scratch;
    Names files;
    for (const std::string number : {"1", "2"}) {
        Json shard = run("simulate --seed 1 --games 2 --json --shard " + number + "/2").json();
        shard["shard"]["games"] = 10'000'000'000;
        shard["games"] = 5'000'000'000;
        shard["wins"] = {4'000'000'000, 1'000'000'000};
        files.push_back(scratch.write(number, shard.dump()));
    }
    const Json whole = run("merge --json", files).json();
    CHECK(whole["wins"] == Json({8'000'000'000, 2'000'000'000}));
    CHECK(whole["win_rate"][0] == 0.8);
}

TEST_CASE("bench plays the games that it reports") {
    const Json cases = run("bench --scale 1 --json").json()["cases"];
    CHECK(cases[1]["First wins"] ==
          run("simulate --seed 1 --games 200000 --json").json()["wins"][0]);
}
