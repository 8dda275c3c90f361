#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("a knob is swept in shards and tuned, with no --set of its own") {
    const Scratch scratch;
    const std::string flags =
        " --set formula=(mine>theirs)*(10+bonus*(seat=0)) --vary knobs.bonus=-1..1:0.5 --games "
        "2000 --seed 1 --json";
    const Json whole = run("sweep" + flags).json();
    REQUIRE(whole["cells"].size() == 5);
    CHECK(whole["cells"][3]["set"]["knobs.bonus"] == 0.5);
    CHECK(whole["cells"][2]["wins"] == whole["cells"][3]["wins"]);
    CHECK(whole["cells"][3]["wins"][0] < whole["cells"][4]["wins"][0]);
    Names shards;
    for (const std::string shard : {"1", "2"})
        shards.push_back(
            scratch.write(shard + ".json", run("sweep --shard " + shard + "/2" + flags).out));
    CHECK(run("merge --json", shards).json()["cells"] == whole["cells"]);

    const std::string file = scratch.path("tuned.toml");
    CHECK(run("tune --target 99%" + flags, {"--save", file}).json()["set"]["knobs.bonus"] == 1);
    CHECK(run("simulate --games 1 --json --rules", {file}).json()["rules"]["knobs"]["bonus"] == 1);
}

TEST_CASE("a mistake in a formula names its file, line and place") {
    const Scratch scratch;
    const std::string file = scratch.write(
        "r.toml", "game = \"borough\"\nformula = \"mine + bonsu\"\n[knobs]\nbonus = 1\n");
    CHECK_SAYS(refusal("simulate --rules", {file}),
               "line 2: formula: at character 8: unknown name 'bonsu': did you mean 'bonus'?");
}
