#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

namespace {

// The armies are level, and each seat has a base to win.
const std::string kLevelPosition =
    R"({"openings": [[2,2,2,2,2],[2,2,2,2,2]], "bases": ["sand","leaf"], "reinforcements": [[],[]])";

}  // namespace

TEST_CASE("analyze gives each move's chance for the seat to move") {
    const Scratch scratch;
    const std::string file = scratch.write("p.jsonl", kLevelPosition + R"(, "turns": 1})");
    const Json random = run("analyze --json", {file}).json();
    // Sand scores 2 unless second answers there, or matches it in its own base.
    CHECK(random["moves"] ==
          Json{{"leaf", 0}, {"sand", 0.6}, {"cloud", 0}, {"stone", 0}, {"mist", 0}});
    CHECK(random["exact"] == true);
    CHECK(random["best"] == "sand");
    CHECK(random["odds_now"] == 0);
    CHECK(run("analyze --json --opponent perfect", {file}).json()["moves"]["sand"] == 0);
    CHECK(run("analyze --json --sight own --assume pattern:base=leaf", {file}).json()["moves"] ==
          random["moves"]);
    CHECK_SAYS(run("analyze", {file}).out, "Solved exactly");
    CHECK_SAYS(run("analyze --csv", {file}).out, "1,0,sand,0.6");

    const std::string second = scratch.write(
        "s.jsonl", replaced(kLevelPosition, "[[],[]]", R"([["sand"],[]])") + R"(, "turns": 1})");
    const Json reply = run("analyze --json", {second}).json();
    CHECK(reply["seat"] == 1);
    CHECK(reply["moves"] ==
          Json{{"leaf", 1}, {"sand", 1}, {"cloud", 0}, {"stone", 0}, {"mist", 0}});
}

TEST_CASE("analyze ranks moves with a draw as half, and still gives their chances of a win") {
    const Scratch scratch;
    const std::string file = scratch.write(
        "p.jsonl", R"({"openings": [[0,0,4],[2,0,2]], "reinforcements": [["middle"],[]]})");
    const std::string analyze =
        R"(analyze --set boroughs=["North","Middle","South"] --set opening_soldiers=4 )"
        "--set turns_min=1 --set turns_max=1 --set scoring=majority --set base_multiplier=1 "
        "--set tie_winner=draw";
    const Json json = run(analyze + " --json", {file}).json();
    CHECK(json["best"] == "middle");
    CHECK(json["moves"] == Json{{"north", 0}, {"middle", 0}, {"south", 0}});
    CHECK(json["shares"] == Json{{"north", 0}, {"middle", 0.5}, {"south", 0}});
    CHECK_SAYS(run(analyze, {file}).out, "Win + half draw");
}

TEST_CASE("analyze samples what it cannot solve, with an interval") {
    const Scratch scratch;
    const Json json = run("analyze --json --sight own --rules tactics",
                          {scratch.write("p.jsonl", kLevelPosition + "}")})
                          .json();
    CHECK(json["exact"] == false);
    CHECK(json["interval"]["scout leaf"][0] < json["moves"]["scout leaf"]);
    CHECK(json["interval"]["march leaf sand 2"][1] > json["moves"]["march leaf sand 2"]);
    CHECK_SAYS(json["method"].get<std::string>(), "Sampled from");
}

TEST_CASE("analyze refuses what makes no sense, and names the cause") {
    const Scratch scratch;
    const std::string file = scratch.write("p.jsonl", kLevelPosition + "}");
    CHECK_SAYS(refusal("analyze --sight own --opponent perfect", {file}), "needs --sight all");
    CHECK_SAYS(refusal("analyze --sight al", {file}), "did you mean 'all'");
    CHECK_SAYS(refusal("analyze --sight own --assume clasic", {file}), "did you mean 'classic'");
    CHECK_SAYS(refusal("analyze --assume random", {file}), "--assume goes with --sight own");
    const std::string late = replaced(kLevelPosition, "[[],[]]", R"([["sand"],["sand"]])");
    CHECK_SAYS(refusal("analyze", {scratch.write("l.jsonl", kLevelPosition + "}\n" + late +
                                                                R"(, "turns": 0})")}),
               "line 2: turns is 0, but the position has moves after that turn");
    CHECK(run("analyze --json", {scratch.write("e.jsonl", late + R"(, "turns": 1})")})
              .json()["moves"]
              .empty());
}

TEST_CASE("review grades both seats of a replay, and its figures add up") {
    const Scratch scratch;
    const std::string file = scratch.path("game.json");
    run("play --seed 5 --player random --set turns_min=4 --set turns_max=6 --set "
        "opening_soldiers=3 --save",
        {file});
    const Json seats = run("review --json", {file}).json()["seats"];
    CHECK_SAYS(seats[0]["model"].get<std::string>(), "Second sets up as classic does");
    CHECK_SAYS(seats[1]["model"].get<std::string>(), "First sets up as random does");
    for (const Json& seat : seats) {
        double sum =
            seat["start"].get<double>() + seat["skill"].get<double>() + seat["other"].get<double>();
        for (const Json& luck : seat["luck"]) sum += luck.get<double>();
        CHECK(sum == doctest::Approx(seat["end"].get<double>()));
        CHECK(seat["moves"][0]["played"].size() == 3);
        CHECK(seat["moves"][2]["turn"] == 1);
        CHECK(seat["moves"][2]["exact"] == true);
    }
    const std::string report = run("review --seat 0 --assume broad", {file}).out;
    CHECK_SAYS(report, "the broad model");
    CHECK_SAYS(report, "Luck: turn count");
    CHECK_SAYS(refusal("review --seat 2", {file}), "--seat");
}
