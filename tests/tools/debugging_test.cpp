#include <thread>

#include "engine/bots/external.h"
#include "engine/files/text_file.h"
#include "engine/match/replay.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

namespace {

/// A shell function that answers a request with its first legal move.
const std::string kAnswer =
    R"(answer() { rest=${1#*\"moves\":[}; echo "{\"move\": ${rest%%[],]*}$2}"; }
)";

std::string shell_bot(const Scratch& scratch, const std::string& name, const std::string& script) {
    return "exec:sh '" + scratch.write(name, "cd '" + scratch.path() + "'\n" + kAnswer + script) +
           "'";
}

bool is_running(const std::string& id) {
    std::string status;
    std::getline(std::ifstream("/proc/" + id + "/stat"), status);
    return !status.empty() && status.find(") Z") == std::string::npos;
}

}  // namespace

TEST_CASE("replay, diff and find work together") {
    const Scratch scratch;
    const std::string one = scratch.path("one.json");
    const std::string other = scratch.path("other.json");
    const Json game = run("play --player greedy --seed 4 --turns 30 --json --save", {one}).json();
    CHECK(run("replay --json", {one}).json() == game);
    CHECK(run("replay --rerun", {one}).status == 0);
    const Run changed = run("replay --rerun --player even", {one});
    CHECK(changed.status == 1);
    CHECK_SAYS(changed.out, "First (even) now plays");

    const Json found = run("find --player greedy --seed 4 --limit 2 --json --save",
                           {other, "--where", "first loses"})
                           .json();
    CHECK(found["matches"].size() == 2);
    CHECK(run("replay --json", {other}).json()["index"] == found["matches"][0]);
    CHECK(run("replay --json", {other}).json()["winner"] == 1);
    CHECK(run("diff", {one, one}).status == 0);
    CHECK(run("diff", {one, other}).status == 1);
    CHECK_SAYS(refusal("replay", {scratch.write("cut.json", "{\"format\"")}),
               "cut.json: not valid JSON");
    CHECK_SAYS(refusal("find --where", {"turns >"}), "--where: at character 7: expected a value");
}

TEST_CASE("audit passes a fair bot and fails the oracle") {
    CHECK(run("audit --player greedy --seed 1 --json").json()["passed"] == true);
    const Run cheat = run("audit --player oracle:samples=16 --seed 1");
    CHECK(cheat.status == 1);
    CHECK_SAYS(cheat.out, "its move changed");
}

TEST_CASE("a command is split into words with no shell") {
    CHECK(command_words(R"(  run "a b" 'c "d"' e\ f $(g) '')") ==
          Names{"run", "a b", "c \"d\"", "e f", "$(g)", ""});
    CHECK_REFUSED(command_words("run 'a"), "quote");
    CHECK_REFUSED(command_words(" "), "needs a command");
}

TEST_CASE("an external bot is told its view and log, and no secret") {
    const Scratch scratch;
    const std::string bot = shell_bot(scratch, "bot", R"(: > requests
while read -r line; do echo "$line" >> requests; echo pondering >&2; answer "$line" ', "note": "first", "scores": {"place leaf": 2}'; done)");
    const auto requests = [&](const char* turns) {
        const Run game = run("play --seed 918273645 --turns",
                             {turns, "--player", bot, "--save", scratch.path("game.json")});
        CHECK_SAYS(game.err, "First: pondering");
        return read_text_file(scratch.path("requests"), kMebibyte);
    };
    const std::string shorter = requests("2");
    CHECK(requests("4").starts_with(shorter));
    CHECK(shorter.find("918273645") == std::string::npos);

    const Json last = Json::parse(split(shorter, "\n").back());
    CHECK(last["protocol"] == 1);
    CHECK(last["rules"]["turns_max"] == 25);
    CHECK(last["view"]["first"]["army"]["leaf"] == 11);
    CHECK(last["view"]["second"]["opening"]["leaf"].is_null());
    CHECK(last["view"]["turns"].is_null());
    CHECK(last["log"][10] == Json({{"seat", 1}, {"move", "place ?"}}));
    const auto why = load_replay(scratch.path("game.json")).node(1).step.why;
    CHECK(why->note + " " + why->output == "first pondering");
    CHECK(why->candidates.at(0).value == 2);
}

TEST_CASE("one process serves every game of a worker, with the same games as play") {
    const Scratch scratch;
    const std::string bot = shell_bot(
        scratch, "bot", R"(echo $$ >> started; while read -r line; do answer "$line"; done)");
    const Json batch = run("simulate --seed 3 --games 3 --threads 1 --json --player", {bot}).json();
    const Names started = split(read_text_file(scratch.path("started"), kMebibyte), "\n");
    REQUIRE(started.size() == 1);
    CHECK_FALSE(is_running(started[0]));
    CHECK(batch["score_sum"] ==
          run("simulate --seed 3 --games 3 --json --player pattern:opening=10+0+0+0+0,cycle=leaf")
              .json()["score_sum"]);
}

TEST_CASE("a broken bot is named with the cause, its game is kept, and nothing is left running") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"wait", "no answer in 1500 ms"},
        {"echo 'it broke' >&2; exit 3", "it broke"},
        {"echo hello; wait", "'hello': not valid JSON"},
        {R"(echo '{"move": "base leaf"}'; wait)", "the opening is not complete"},
        {R"(echo '{"note": "hm"}'; wait)", "'move' is missing"},
        {R"(printf '{"move": "place leaf"}\nmore\n'; wait)", "more than one line"},
        {"tr '\\0' x < /dev/zero", "flooded"},
        {"cat /dev/zero >&2", "no answer"}};
    for (const auto& [script, cause] : faults) {
        const Scratch scratch;
        const std::string bot = shell_bot(scratch, "broken",
                                          "sleep 60 >/dev/null 2>&1 & echo $$ $! > ids\nread -r "
                                          "line; answer \"$line\"; read -r line\n" +
                                              script);
        const Run game =
            run("play --bot-timeout-ms 1500 --player", {bot, "--save", scratch.path("game.json")});
        CHECK(game.status == 1);
        CHECK_SAYS(game.err, "broken");
        CHECK_SAYS(game.err, cause);
        CHECK(load_replay(scratch.path("game.json")).nodes().size() == 2);
        for (const std::string& id : split(read_text_file(scratch.path("ids"), kMebibyte), " \n")) {
            // A killed grandchild is not ours to wait for.
            for (int tries = 0; tries < 500 && is_running(id); ++tries)
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            CHECK_FALSE(is_running(id));
        }
    }
    CHECK_SAYS(run("play --player exec:no-such-program").err,
               "there is no program 'no-such-program'");
}

TEST_CASE("a bot that fails in a batch is named with the game") {
    const Scratch scratch;
    const std::string bot = shell_bot(
        scratch, "tires", "read -r line; answer \"$line\"; read -r line; echo nonsense; sleep 60");
    const Run batch = run("simulate --seed 5 --games 3 --threads 1 --player", {bot});
    CHECK(batch.status == 1);
    CHECK_SAYS(batch.err, "at step 2 of the game with --seed 5 --index 0: ");
    CHECK_SAYS(batch.err, "'nonsense'");
}

TEST_CASE("a replay's command runs only when allowed") {
    const Scratch scratch;
    const std::string bot =
        shell_bot(scratch, "bot", R"(touch ran; while read -r line; do answer "$line"; done)");
    const std::string file = scratch.path("game.json");
    run("play --player", {bot, "--save", file});
    std::filesystem::remove(scratch.path("ran"));
    CHECK(run("replay", {file}).status == 0);
    CHECK_SAYS(refusal("replay --rerun", {file}), "--allow-exec");
    Match again(load_replay(file).setup());
    CHECK_SAYS(error_of<BotError>([&] { play_on(again); }), "once you allow it");
    CHECK_FALSE(std::filesystem::exists(scratch.path("ran")));
    CHECK(run("replay --rerun --allow-exec", {file}).status == 0);
    CHECK(std::filesystem::exists(scratch.path("ran")));
}

TEST_CASE("the example bot plays any rules, passes the audit and beats random") {
    const std::string bot =
        "exec:python3 '" BOROUGH_SOURCE_DIR "/tools/examples/bots/example_bot.py'";
    if (run("play --player", {bot}).err.find("there is no program") != std::string::npos) {
        MESSAGE("skipped: there is no python3");
        return;
    }
    CHECK(run("simulate --seed 1 --games 40 --json --player random --player", {bot})
              .json()["wins"][1] > 24);
    CHECK(
        run("audit --seed 1 --games 1 --set reinforcements=hidden --set marches=2 --player", {bot})
            .status == 0);
    CHECK(run("play --rules castles --player", {bot}).status == 0);
}
