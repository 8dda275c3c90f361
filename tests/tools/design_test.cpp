#include "engine/files/text_file.h"
#include "engine/match/replay.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("a sweep gives any figure, and its shards add up to the same") {
    const Scratch scratch;
    const std::string sweep =
        "sweep --vary points_cap=1,3 --figure blow_outs --figure margin_spread --games 500 --seed "
        "1 ";
    const Json whole = run(sweep + "--json").json();
    CHECK(whole["cells"][0]["values"]["margin_spread"] <
          whole["cells"][1]["values"]["margin_spread"]);
    CHECK(run("merge --json", {stored("shard-1-figures.json"),
                               scratch.write("2.json", run(sweep + "--shard 2/2 --json").out)})
              .json()["cells"] == whole["cells"]);
    CHECK_SAYS(refusal("sweep --vary handicap=0,1 --figure blowouts"), "did you mean 'blow_outs'");
}

TEST_CASE("a number in the content is set and swept by its path") {
    const std::string purrs = " --game purrs --games 20 --seed 1 --json ";
    const Json swept = run("sweep" + purrs + "--vary content.card.pounce.deals.sneak=1,9").json();
    CHECK(swept["cells"][1]["score_sum"] ==
          run("simulate" + purrs + "--set content.card.pounce.deals.sneak=9").json()["score_sum"]);
    CHECK(swept["cells"][1]["score_sum"] != swept["cells"][0]["score_sum"]);
    CHECK_SAYS(refusal("simulate --game purrs --set content.card.pouns.deals.sneak=9"),
               "content.card.pounce.deals.sneak");
}

TEST_CASE("a log has each game in order, the same on any number of threads") {
    const Scratch scratch;
    for (const char* threads : {"1", "3"})
        REQUIRE(run("simulate --games 5000 --seed 6 --threads",
                    {threads, "--log", scratch.path(threads) + ".csv"})
                    .status == 0);
    const std::string log = read_text_file(scratch.path("1.csv"), 8 * kMebibyte);
    CHECK(log == read_text_file(scratch.path("3.csv"), 8 * kMebibyte));
    CHECK(split(log, "\r\n").size() == 5001);

    REQUIRE(run("simulate --games 9 --seed 6 --log", {scratch.path("games.jsonl")}).status == 0);
    const Json last =
        Json::parse(split(read_text_file(scratch.path("games.jsonl"), kMebibyte), "\n").back());
    const Json alone = run("play --seed 6 --index 8 --json").json();
    CHECK(last["index"] == 8);
    CHECK(last["winner"] == alone["winner"]);
    CHECK(last["moves"] == alone["moves"]);
}

TEST_CASE("playtests are rescored move for move, and nothing in them is run") {
    const Scratch scratch;
    std::int64_t firsts = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Match match = played(setup_of({"random", "random"}, seed));
        match.set_player(0, PlayerSpec::parse(default_game(), "exec:touch " + scratch.path("ran")));
        save_replay(match, scratch.path(std::to_string(seed) + ".json"));
        // Random moves do not depend on the scoring.
        const Match other = played(setup_of({"random", "random"}, seed, {"scoring=difference"}));
        firsts += other.game().outcome(other.state()).scores[0];
    }
    save_replay(played(setup_of({}, 1), {.turn = 2}), scratch.path("unfinished.json"));
    scratch.write("copy.json", read_text_file(scratch.path("3.json"), kMebibyte));
    scratch.write("cut.json", "{\"format\":");
    const Json json = run("playtests --json --set scoring=difference", {scratch.path()}).json();
    CHECK(json["games"] == 10);
    CHECK(json["score_sum"][0] == firsts);
    CHECK(json["skipped"].size() == 3);
    CHECK_FALSE(std::filesystem::exists(scratch.path("ran")));
    CHECK_SAYS(refusal("playtests --set opening_soldiers=3", {scratch.path()}), "do not fit");
}

TEST_CASE("a report stands alone, keeps users' text as text, and comes out the same again") {
    const Scratch scratch;
    const std::string file =
        scratch.write("a&b.toml",
                      "# <script>alert(1)</script>\nturns_min = 1\nturns_max = 2\n"
                      "boroughs = ['<img src=x>', 'B', 'C']\n");
    const auto report = [&](const char* threads) {
        REQUIRE(run("report --seed 1 --games 40 --learning-games 64 --threads",
                    {threads, file, "--out", scratch.path("r.html")})
                    .status == 0);
        return read_text_file(scratch.path("r.html"), 8 * kMebibyte);
    };
    const std::string page = report("1");
    for (const char* part : {"a&amp;b", "&lt;script&gt;", "The verdict", "Health", "Score table",
                             "--seed 1 --games 40"})
        CHECK_SAYS(page, part);
    for (const char* part : {"<script", "<img", "<link", "http:", "https:"})
        CHECK(page.find(part) == std::string::npos);
    CHECK(page == report("2"));
}
