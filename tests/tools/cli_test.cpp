#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

namespace {

const std::string kPosition =
    R"({"openings": [[7,3,0,0,0],[2,0,4,2,2]], "bases": ["leaf","cloud"], "reinforcements": [["mist"],["mist"]]})";

}  // namespace

TEST_CASE("games lists bots, presets and parameters") {
    const Json game = run("games --json").json()[0];
    CHECK(game["name"] == "borough");
    CHECK(game["seats"] == 2);
    CHECK(game["presets"][0] == "classic");
    CHECK(game["parameters"][1]["default"] == Json({1, 1, 1, 1, 1}));
    CHECK_SAYS(run("games").out, "turns_max = 25");
}

TEST_CASE("every command has help with an example") {
    for (const std::string& line : split(run("--help").out, "\n")) {
        const Run help = run(split(line)[0] + " --help");
        if (help.status == 0) CHECK_SAYS(help.out, "Example:\n  borough-cli " + split(line)[0]);
    }
    CHECK_SAYS(run("play --help").out, "--turns");
    CHECK(run("help play").out == run("play --help").out);
}

TEST_CASE("play prints the seed that it drew, and that seed repeats the game") {
    const Json game = run("play --json").json();
    CHECK(run("play --json --seed " + game["seed"].dump()).json() == game);
    CHECK(run("play --json --seed 18446744073709551615").json()["seed"] == UINT64_MAX);
    CHECK_SAYS(run("play --seed 4 --turns 3").out, "Final battle, after 3 turns");
}

TEST_CASE("play --index is that game of the batch") {
    std::int64_t points = 0;
    for (int index = 0; index < 20; ++index) {
        points += run("play --json --seed 8 --index " + std::to_string(index))
                      .json()["scores"][1]
                      .get<int>();
    }
    CHECK(run("simulate --json --seed 8 --games 20").json()["score_sum"][1] == points);
}

TEST_CASE("a result's details score as a position to the same result") {
    const Scratch scratch;
    const std::string rules = " --json --set scouts=2 --set marches=2";
    const Json game = run("play --player random --seed 3" + rules).json();
    const Json scored =
        run("score" + rules, {scratch.write("p.jsonl", game["details"].dump())}).json();
    for (const char* key : {"winner", "scores", "details"}) CHECK(scored[key] == game[key]);
}

TEST_CASE("score holds the battle after the last turn") {
    const Scratch scratch;
    const std::string file = scratch.write("p.jsonl", "\n" + kPosition + "\r\n");
    const Json result = run("score --json", {file}).json();
    CHECK(result["scores"] == Json({9, 13}));
    CHECK(result["details"]["turns"] == 1);
    CHECK(run("score --csv", {file}).out ==
          "Line,First,Second,Winner,Decided by\n2,9,13,Second,points\n");
}

TEST_CASE("a bad position is refused with its line and cause") {
    const Scratch scratch;
    const auto refused = [&](const char* from, const char* to) {
        return refusal(
            "score", {scratch.write("p.jsonl", kPosition + "\n" + replaced(kPosition, from, to))});
    };
    CHECK_SAYS(refused("7,3", "20,-10"),
               "p.jsonl: line 2: First's opening: an opening cannot put -10");
    CHECK_SAYS(refused("7,3", "7,4"), "exactly 10 soldiers, not 11");
    CHECK_SAYS(refused("7,3,0", "7,3"), "each of the 5 boroughs, not 4");
    CHECK_SAYS(refused("7,3", "6.5,3.5"), "whole number");
    CHECK_SAYS(refused("cloud", "leaf"), "First has taken that base");
    CHECK_SAYS(refused("mist", "rain"), "unknown borough 'rain'");
    CHECK_SAYS(refused(R"("mist"]])", "]]"), "turn 1 is not complete");
    CHECK_SAYS(refused("reinforcements", "reinforcments"), "did you mean 'reinforcements'");
    CHECK_SAYS(refused("}", ""), "not valid JSON");
    CHECK_SAYS(refusal("score", {scratch.write("deep", std::string(500'000, '['))}), "nests");
    CHECK_SAYS(refusal("score", {scratch.write("empty", "")}), "no position");
}

TEST_CASE("bad flags are refused by name") {
    CHECK_SAYS(refusal("play --seed abc"), "--seed must be a whole number");
    CHECK_SAYS(refusal("play --seed -1"), "--seed must be a whole number");
    CHECK_SAYS(refusal("play --seed 1 --seed 2"), "--seed");
    CHECK_SAYS(refusal("play --turns 201"), "--turns must be a whole number from 0 to 200");
    CHECK_SAYS(refusal("play --player gredy"), "did you mean 'greedy'");
    CHECK_SAYS(refusal("play --player even:depth=2"), "unknown option 'depth'");
    CHECK_SAYS(refusal("play --player even --player even --player even"), "2 seats");
    CHECK_SAYS(refusal("play --seeed 1"), "did you mean '--seed'");
    CHECK_SAYS(refusal("play --rules clasic"), "did you mean 'classic'");
    CHECK_SAYS(refusal("play --set opening_soldiers=99999999999"), "opening_soldiers must be");
    CHECK_SAYS(refusal("simulate --games -5"), "--games");
    CHECK_SAYS(refusal("simulate --threads 0"), "--threads");
    CHECK_SAYS(refusal("simulat"), "did you mean 'simulate'");
    CHECK_SAYS(refusal("score"), "FILE");
}

TEST_CASE("--set applies after --rules, and they are checked together") {
    const Scratch scratch;
    const std::string file = scratch.write("r.toml", "turns_min = 30\nturns_max = 20");
    CHECK(run("play --json --set turns_max=30 --rules", {file}).json()["details"]["turns"] == 30);
    CHECK_SAYS(refusal("play --rules", {file}), "r.toml: line 1: turns_min (30)");
}

TEST_CASE("a summary adds up, even for no games") {
    const Json none = run("simulate --games 0 --json").json();
    CHECK(none["win_rate"] == Json({0, 0}));
    CHECK(none["interval"][0] == Json({0, 1}));
    const Json draws =
        run("simulate --games 9 --json --player even --player even --rules castles").json();
    CHECK(draws["no_winner"] == 9);
    CHECK_SAYS(run("simulate --games 9 --seed 5 --csv").out, ",classic,classic vs classic,5,");
}

TEST_CASE("a person plays the text game, with mistakes and the ninja") {
    const Run game =
        run("play --player human --seed 5 --turns 2 --json", {},
            "20 -10 0 0 0\n2 2 2\n2,2,2,2,2\nrain\nStone Village\nninja\n9\n1\nreinforce mist\n");
    CHECK(game.json()["details"]["reinforcements"][0] == Json({"leaf", "mist"}));
    CHECK(game.json()["details"]["bases"][0] == "stone");
    for (const char* words :
         {"the number is negative", "each of the 5 boroughs, not 3", "Unknown borough 'rain'",
          "from 1 to 5", "The ninja reports", "2 turns left", "Second reinforces"}) {
        CHECK_SAYS(game.err, words);
    }
}

TEST_CASE("the text game shows a person no secret") {
    const auto screen = [](const std::string& flags) {
        const Run game = run("play --player human --json " + flags, {}, "2 2 2 2 2\nleaf\nquit\n");
        CHECK(game.json()["finished"] == false);
        return game.err;
    };
    CHECK(screen("--seed 1") == screen("--seed 2 --turns 50"));
    const Run cut_short = run("play --player human", {}, "2 2 2 2 2\n");
    CHECK(cut_short.status == 2);
    CHECK_SAYS(cut_short.err, "the input ended");
}
