// Files as releases wrote them, as people save them, and past the limits.

#include "engine/files/text_file.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

namespace {

std::string everywhere(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

/// The text in other encodings. It may hold no letter outside ASCII but í.
Names encodings(const std::string& text) {
    const std::string windows = everywhere(everywhere(text, "í", "\xED"), "\n", "\r\n");
    std::string wide = "\xFF\xFE";
    for (const char letter : windows) wide += {letter, '\0'};
    return {"\xEF\xBB\xBF" + text, windows, wide};
}

}  // namespace

TEST_CASE("a stored file of every format opens whole") {
    CHECK(run("simulate --games 1 --json --rules", {stored("rules-1.toml")}).json()["rules"] ==
          run("simulate --games 1 --json --set scoring=majority --set handicap=-2 --set "
              "borough_tiebreak=no --set weights=[1,2,1] --set",
              {"boroughs=[North Gate,Río,South Gate]"})
              .json()["rules"]);
    CHECK(run("score --json", {stored("positions-1.jsonl")}).json()["scores"] == Json{9, 6});
    CHECK(run("merge --json", {stored("shard-1.json")}).json()["cells"][1]["wins"] == Json{51, 49});
    const Json sheet =
        run("tournament --games 2 --json --openings", {stored("openings-1.csv")}).json();
    CHECK(sheet["standings"].size() == 2);
    CHECK(sheet["skipped"].empty());
    for (const GameKind& kind : catalog().subspan(1)) {
        INFO(kind.name);
        // Reading a replay checks its recorded result.
        CHECK(
            run("replay --json", {stored("replay-1-" + kind.name + ".json")}).json()["finished"] ==
            true);
        if (kind.content() == nullptr) continue;
        CHECK(run("play --json --content", {stored("content-1-" + kind.name + ".toml")})
                  .json()["finished"] == true);
    }
}

TEST_CASE("rules, content and spreadsheets read the same however they were saved") {
    const Scratch scratch;
    const auto same_in_all_forms = [&](const std::string& command, const std::string& name,
                                       Names forms) {
        const std::string text = read_text_file(stored(name), kMebibyte);
        const Json wanted = run(command, {stored(name)}).json();
        for (const std::string& form : encodings(text)) forms.push_back(form);
        for (const std::string& form : forms) {
            INFO(name, ": ", form);
            CHECK(run(command, {scratch.write("as säved " + name, form)}).json() == wanted);
        }
    };
    same_in_all_forms(
        "simulate --games 50 --seed 1 --json --rules", "rules-1.toml",
        {"\n GAME\u00A0= 'Borough'\nBoroughs = [' North Gate', 'Río\u00A0', 'South Gate']\n"
         "weights = [1.0, '2', 1]\nSCORING = 'MAJORITY '\nborough_tiebreak = FALSE\nhandicap = "
         "-2.0"});
    same_in_all_forms("tournament --games 20 --seed 1 --json --openings", "openings-1.csv",
                      {"sep=,\n,,\n LEAF\u00A0,sand,Cloud "
                       "Village,stone,mist,name\n2.0,2,\u00A02,2,2,Flat\n6E+00,0.4e1,,,,Tall"});
    for (const GameKind* kind : games_with_content())
        same_in_all_forms("play --seed 1 --json --content", "content-1-" + kind->name + ".toml",
                          {});
}

TEST_CASE("what is ambiguous is named, and not dropped") {
    const Scratch scratch;
    const std::string sheet = "2,2,2,2,2\nLeaf,Sand,Cloud,Stone,Mist\n6,1,1,1,1\n1,6,1,1,1\n";
    CHECK_SAYS(run("tournament --games 2 --openings", {scratch.write("o.csv", sheet)}).err,
               "line 1: it stands above the header");
    const std::string replay = replaced(read_text_file(stored("replay-1.json"), kMebibyte),
                                        "\"game\":", "\"seed\": 1,\n\"game\":");
    CHECK_SAYS(refusal("replay", {scratch.write("r.json", replay)}),
               "line 8: the key 'seed' is given twice");
}

TEST_CASE("input past a limit is refused with the limit") {
    const Scratch scratch;
    const auto repeated = [](std::string_view piece, int times) {
        std::string text;
        while (times-- > 0) text += piece;
        return text;
    };
    const std::string head =
        R"({"format": "borough-replay", "version": 1, "game": "borough", "rules": {},
        "seed": 1, "index": 0, "players": ["human", "human"], "steps": [0)";
    CHECK_SAYS(refusal("replay", {scratch.write("long", head + repeated(",0", 200'000) + "]}")}),
               "over the limit of 200,000");
    CHECK_SAYS(
        refusal("merge", {scratch.write("wide", "[" + repeated(std::string(1000, ','), 10'000))}),
        "more than 10,000,000 values");
    CHECK_SAYS(refusal("tournament --openings", {scratch.write("rows", repeated("x\n", 100'001))}),
               "over the limit of 100,000 rows");
    CHECK_SAYS(refusal("tournament --openings",
                       {scratch.write("cells", repeated(std::string(999, ',') + "x\n", 5001))}),
               "line 5001: over the limit of 5,000,000 cells");
    CHECK_SAYS(refusal("play --content", {scratch.write("big", repeated("#\n", 2'100'000))}),
               "over the limit of 4 MiB");
    CHECK_SAYS(refusal("sweep --vary handicap=1..1000 --vary turns_min=1..1000"),
               "limit of 250,000");
}

TEST_CASE("a borough's name is only ever text") {
    const Scratch scratch;
    const std::string name = "%s%n {} ## $(touch x)";
    const std::string rules = scratch.write("r.toml", "boroughs = ['" + name + "', 'B', 'C']");
    const std::string replay = scratch.path("match.json");
    CHECK_SAYS(run("play --seed 1 --rules", {rules, "--save", replay}).out, name);
    CHECK_SAYS(run("replay", {replay}).out, name);
    CHECK_SAYS(run("simulate --games 2 --csv --rules", {rules}).out, name);
    const std::string bot =
        "exec:python3 '" BOROUGH_SOURCE_DIR "/tools/examples/bots/example_bot.py'";
    CHECK(run("play --seed 1 --rules", {rules, "--player", bot}).status == 0);
    CHECK_FALSE(std::filesystem::exists("x"));
}

TEST_CASE("tune saves over rules, and over nothing else") {
    const Scratch scratch;
    const std::string tune = "tune --vary handicap=0..1 --games 20 --seed 1 --save";
    const std::string content = find_game("purrs").make()->content();
    for (const std::string& text : {content, content + "= oops"}) {
        const std::string file = scratch.write("own.toml", text);
        CHECK_SAYS(refusal(tune, {file}), "something other than rules");
        CHECK(read_text_file(file, kMebibyte) == text);
    }
    CHECK_SAYS(refusal(tune, {scratch.path("absent/rules.toml")}), "no such folder");
    const std::string rules = scratch.write("rules.toml", "scouts = 1");
    CHECK(run(tune, {rules}).status == 0);
    CHECK(read_text_file(rules, kMebibyte).starts_with("game = \"borough\""));
}

TEST_CASE("results are not written over a replay") {
    const Scratch scratch;
    const std::string file = scratch.path("game.json");
    run("play --seed 1 --save", {file});
    const Run batch = run("simulate --games 5 --out", {file});
    CHECK_SAYS(batch.err, "it holds a replay");
    CHECK(Json::parse(batch.out)["games"] == 5);
    CHECK(run("replay", {file}).status == 0);
}

TEST_CASE("the name given to --out sets the format") {
    const Scratch scratch;
    for (const std::string format : {"csv", "json"}) {
        const std::string file = scratch.path("out." + format);
        run("simulate --games 5 --seed 1 --out", {file});
        CHECK(read_text_file(file, kMebibyte) ==
              run("simulate --games 5 --seed 1 --" + format).out);
    }
}

TEST_CASE("a position's key that is cut short is not passed over") {
    const Scratch scratch;
    const std::string position = replaced(read_text_file(stored("positions-1.jsonl"), kMebibyte),
                                          "reinforcements", "reinforce");
    CHECK_SAYS(refusal("score", {scratch.write("p.jsonl", position)}), "unknown key 'reinforce'");
    CHECK_SAYS(refusal("score", {scratch.write("r.jsonl", run("play --json").out)}),
               "its \"details\"");
}
