// What external bots are sent, and the forward model.

#include "engine/bots/protocol.h"

#include <set>

#include "engine/bots/repeatability.h"
#include "engine/files/text_file.h"
#include "tests/support/python_bots.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

namespace {

const std::string kSaveWhatItSaw =
    "time.sleep(0.3); json.dump(seen, open(__file__ + '.seen', 'w'))";

Json what_it_saw(const Scratch& scratch) {
    return Json::parse(read_text_file(scratch.path("bot.py.seen"), 64 * kMebibyte));
}

std::vector<Json> served(const Names& calls, const std::string& flags = "") {
    std::vector<Json> answers;
    for (const std::string& line : split(run("serve " + flags, {}, join(calls, "\r\n")).out, "\n"))
        answers.push_back(Json::parse(line));
    REQUIRE(answers.size() == calls.size());
    return answers;
}

}  // namespace

TEST_CASE("only a bot that subscribes hears of the end, once a game, and it has time to save") {
    const Scratch scratch;
    const std::string listener =
        python_bot(scratch, "bot", "answer['subscribe'] = ['end']", kSaveWhatItSaw);
    const Json result =
        run("play --seed 4 --index 2 --json --player classic --player", {listener}).json();
    const Json alone = what_it_saw(scratch);
    CHECK(alone.back()["event"] == "end");
    CHECK(alone.back()["seat"] == 1);
    CHECK(alone.back()["scores"] == result["scores"]);
    CHECK(alone.back()["view"]["turns"] == result["details"]["turns"]);
    CHECK_FALSE(alone[alone.size() - 2].contains("event"));

    run("simulate --seed 4 --games 3 --threads 1 --json --player classic --player", {listener})
        .json();
    const Json batch = what_it_saw(scratch);
    std::set<std::string> matches;
    for (const Json& line : batch) matches.insert(line["match"].get<std::string>());
    CHECK(matches.size() == 3);
    CHECK(batch.back() == alone.back());

    run("simulate --games 2 --threads 1 --json --player",
        {python_bot(scratch, "bot", "pass", kSaveWhatItSaw)})
        .json();
    for (const Json& line : what_it_saw(scratch)) CHECK(line.contains("moves"));
}

TEST_CASE("a copied request is the very line that the bot was sent") {
    const Scratch scratch;
    const std::string bot = python_bot(scratch, "bot", "answer['note'] = line.strip()");
    const Match match = played(setup_of({bot}, 9), {.steps = 3});
    CHECK(match.node(3).step.why->note == request_line(match, 2));
}

TEST_CASE("a bot that will not exit is killed at its timeout") {
    const Scratch scratch;
    const std::string bot = python_bot(scratch, "bot", "pass", "time.sleep(600)");
    CHECK(run("play --bot-timeout-ms 1500 --player", {bot}).status == 0);
}

TEST_CASE("stated beliefs are read, and a bad one spoils nothing else") {
    const Match match = played(setup_of({}, 1), {.steps = 1});
    const auto told = [&](const std::string& beliefs) {
        return parse_bot_reply(match.game(), match.state(),
                               R"({"move": "place leaf", "beliefs": )" + beliefs + "}")
            .why;
    };
    const Explanation why =
        told(R"({"turns": {"14": 3, "12": 1}, "second.base": "sand", "second.army.leaf": 2.25})");
    REQUIRE(why.beliefs.size() == 3);
    CHECK(why.beliefs[0].lowest == 12);
    CHECK(why.beliefs[0].chances == std::vector{0.25, 0.0, 0.75});
    CHECK(why.beliefs[1].lowest == 1);
    CHECK(why.beliefs[2].chances == std::vector{0.75, 0.25});
    CHECK(told(R"({"turnz": 3, "turns": 12})").beliefs.size() == 1);
    CHECK_SAYS(told(R"({"turnz": 3})").note, "no such field");
    CHECK_SAYS(told(R"({"turns": {"12": NaN}})").note, "not JSON");
    CHECK_SAYS(told(R"({"turns": {"12": -1}})").note, "below 0");
    CHECK_SAYS(told(R"({"turns": {}})").note, "above 0");
    CHECK_SAYS(told("[1]").note, "not an object");
}

TEST_CASE("a bot whose answers depend on its past is noticed, and no other is") {
    const Scratch scratch;
    const auto warning = [&](const std::string& bot) {
        run("tournament --sprt 0,20 --games 2 --json --player even --player", {bot}).json();
        const PlayerSpec spec = PlayerSpec::parse(default_game(), bot);
        return repeatability_warning(spec.command, spec.code_stamp);
    };
    CHECK(warning(
              python_bot(scratch, "fair", "answer['move'] = request['moves'][request['seed'] % 2]"))
              .empty());
    CHECK_SAYS(
        warning(python_bot(scratch, "counts", "answer['move'] = request['moves'][len(seen) % 3]")),
        "depend on its past");
}

TEST_CASE("the forward model plays the same game as `play`, in every game") {
    for (const GameKind& kind : catalog()) {
        const Json result = run("play --seed 6 --json --game", {kind.name}).json();
        Names calls{R"({"op": "start", "seed": 6, "game": ")" + kind.name + R"("})",
                    R"({"op": "sample", "state": 1})", R"({"op": "read", "state": 1})",
                    R"({"op": "read", "state": 2})", R"({"op": "clone", "state": 1})"};
        for (const Json& move : result["moves"])
            calls.push_back(json_text({{"op", "step"}, {"state", 3}, {"move", move}}));
        calls.emplace_back(R"({"op": "read", "state": 1})");
        const std::vector<Json> answers = served(calls);
        CHECK(answers[2]["view"] == answers[3]["view"]);
        CHECK(answers.end()[-2]["result"]["scores"] == result["scores"]);
        CHECK(answers.back() == answers[2]);
    }
}

TEST_CASE("the forward model stops at rolls if asked, and refuses bad calls without harm") {
    const std::vector<Json> answers = served(
        {R"({"op": "start", "roll": false})", R"({"op": "step", "state": 1, "move": "turns 11"})",
         R"({"op": "step", "state": 1, "move": "base leaf"})", R"({"op": "stepp"})", "nonsense",
         R"({"op": "read", "state": 9})", R"({"op": "read", "state": 1, "set": 1})",
         R"({"op": "read", "state": 1, "seat": "all"})", R"({"op": "read", "state": 1})",
         R"({"op": "playout", "state": 1, "players": ["greedy", "classic"], "games": 50})",
         R"({"op": "drop", "states": [1]})"},
        "--set opening_soldiers=0 --set base_multiplier=1");
    CHECK(answers[0]["odds"].size() == 16);
    for (const int bad : {2, 3, 4, 5, 6}) CHECK(answers[bad].contains("error"));
    CHECK(answers[7]["view"]["turns"] == 11);
    CHECK(answers[8]["view"]["turns"].is_null());
    CHECK(answers[9]["wins"][0] > 35);
    CHECK(answers[10]["states"] == 0);
}

TEST_CASE("what a bot samples in its decision does not depend on the secrets") {
    const Scratch scratch;
    const std::string bot = python_bot(scratch, "bot",
                                       "answer['note'] = [(print(json.dumps({'call': call}), "
                                       "flush=True), next(sys.stdin))[1] for call in "
                                       "[{'op': 'sample'}, {'op': 'read', 'state': 1, 'seat': "
                                       "'all'}, {'op': 'sample', 'seat': 0}]][1:]");
    std::set<std::string> notes;
    for (const char* opening : {"10+0+0+0+0", "0+0+5+5+0"}) {
        Setup setup = setup_of({std::string("pattern:opening=") + opening, bot}, 2);
        setup.turns = 11 + static_cast<int>(notes.size());
        const Match match = played(setup, {.steps = 11});
        notes.insert(match.node(match.cursor()).step.why->note);
    }
    REQUIRE(notes.size() == 1);
    CHECK_SAYS(*notes.begin(), "opening");
    CHECK_SAYS(*notes.begin(), "leave out the seat");
}

TEST_CASE("the Python module survives stray output, and its search bot beats greedy" *
          doctest::test_suite("slow")) {
    const std::string folder = BOROUGH_SOURCE_DIR "/tools/examples/bots";
    const Scratch scratch;
    const std::string noisy = scratch.write(
        "noisy.py",
        "import os, sys\nsys.path.insert(0, sys.argv[1])\nimport borough\nprint('hello')\n"
        "def decide(request):\n    print(request.view); os.system('echo child')\n"
        "    state = request.sample().clone()\n    state.step(request.moves[-1])\n"
        "    return request.moves[-1]\nborough.run(decide, print)\n");
    CHECK(run("play --game purrs --seed 1 --player",
              {"exec:python3 -B '" + noisy + "' '" + folder + "'"})
              .status == 0);
    const Json standings = run("tournament --games 40 --seed 1 --json --player greedy --player",
                               {"exec:python3 -B '" + folder + "/search_bot.py'"})
                               .json()["standings"];
    CHECK(standings[1]["name"] == "greedy");
    CHECK(standings[1]["wins"] <= 13);
}

TEST_CASE("the manual lists every game's view as its fields have it") {
    const std::string manual = read_text_file(BOROUGH_SOURCE_DIR "/docs/views.md", kMebibyte);
    for (const GameKind& kind : catalog()) {
        CHECK_MESSAGE(
            manual.find(run("fields --markdown --game", {kind.name}).out) != std::string::npos,
            "replace its section with the output of fields --markdown --game ", kind.name);
    }
}
