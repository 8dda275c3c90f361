#include "engine/files/text_file.h"
#include "engine/match/carry_over.h"
#include "engine/match/rolls.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("the built-in content is written out, passes the check, and plays the same games") {
    for (const GameKind* kind : games_with_content()) {
        INFO(kind->name);
        const Scratch scratch;
        const std::string file = scratch.path("my cöntent.toml");
        const std::string write = "content --game " + kind->name + " --save";
        CHECK(run(write, {file}).status == 0);
        CHECK_SAYS(refusal(write, {file}), "--force replaces it");
        CHECK(run("check --json", {file}).json() ==
              Json{{"game", kind->name}, {"flaws", Json::array()}});
        CHECK_SAYS(run("play --save", {file}).err, "it holds rules or content");
        const std::string batch = "simulate --games 5 --seed 1 --json";
        const Json built_in = run(batch + " --game " + kind->name).json();
        CHECK(run(batch + " --content", {file}).json() == built_in);
        CHECK(run(batch + " --rules", {file}).json() == built_in);
    }
    CHECK_SAYS(refusal("content"), "choose --game from purrs");
}

TEST_CASE("a mistake in a content file is named with the file, the line and the cause") {
    for (const GameKind* kind : games_with_content()) {
        const Scratch scratch;
        const std::string good = kind->make()->content();
        const std::string file = scratch.write("bad.toml", good + "[[nonsense]]\n");
        const std::string line = std::to_string(std::ranges::count(good, '\n') + 1);
        for (const char* command : {"check", "play --content"})
            CHECK_SAYS(refusal(command, {file}),
                       "bad.toml: line " + line + ": unknown key 'nonsense'");
        CHECK_SAYS(refusal("play --game share-wars --content", {file}), "has no content");
        CHECK_SAYS(
            refusal("check", {scratch.write("bare.toml", replaced(good, "\ngame =", "\n#"))}),
            "name its game");
    }
}

TEST_CASE("a misspelt key is blamed, and not what it breaks elsewhere") {
    const auto mistake = [](const char* game, const std::string& from, const std::string& to) {
        const std::string good = find_game(game).make()->content();
        const auto line = std::ranges::count(good.substr(0, good.find(from) + 1), '\n') + 1;
        CHECK_REFUSED(find_game(game).make({{"content", replaced(good, from, to)}}),
                      "line " + std::to_string(line) + ": unknown key");
    };
    mistake("purrs", "\n[[deck]]", "\n[[decks]]");
    mistake("purrs", "\n[[card]]", "\n[[cards]]");
    mistake("clearance", "\n[flags]", "\n[flag]");
    mistake("clearance", "\n  chance =", "\n  chanse =");
}

TEST_CASE("a Morix start out of range is refused, and a placeholder may have capitals") {
    const auto changed = [](const char* name, const char* from, const char* to) {
        const GameKind& kind = find_game(name);
        return kind.make({{"content", replaced(kind.make()->content(), from, to)}});
    };
    CHECK_REFUSED(changed("morix", "\ncredits = 30", "\ncredits = -50"),
                  "credits must be a whole number from 0");
    const Scratch scratch;
    const std::string good = find_game("liberatia").make()->content();
    std::string loud = good;
    while (loud.find("{count}") != std::string::npos) loud = replaced(loud, "{count}", "{Count}");
    // The first line names the content by its hash.
    const auto told = [&](const std::string& content) {
        const std::string out =
            run("play --seed 1 --content", {scratch.write("a.toml", content)}).out;
        return out.substr(out.find('\n'));
    };
    CHECK(told(loud) == told(good));
}

TEST_CASE("a replay and a rules file carry their content") {
    for (const GameKind* kind : games_with_content()) {
        const Scratch scratch;
        const std::string own = kind->make()->content() + "# It's \"mine\" '''\\\n";
        scratch.write("own.toml", own);
        const std::string rules =
            scratch.write("rules.toml", "content = 'own.toml'\ngame = '" + kind->name + "'");
        const std::string replay = scratch.path("match.json");
        const Json result = run("play --seed 4 --json --rules", {rules, "--save", replay}).json();
        const RuleSet read = read_rules_file(rules, *kind);
        const std::string saved = rules_toml(*kind->make(read.settings));
        std::filesystem::remove(scratch.path("own.toml"));
        CHECK(run("replay --json", {replay}).json()["moves"] == result["moves"]);
        CHECK(run("content", {replay}).out == own);
        CHECK(parse_rules(saved, *kind).settings == read.settings);

        // Built-in content may change with a release, so that is carried too.
        run("play --seed 4 --game " + kind->name + " --save", {replay});
        CHECK(Json::parse(read_text_file(replay, kMebibyte))["rules"]["content"] ==
              kind->make()->content());
    }
}

TEST_CASE("a match goes over to changed content by its moves' text, as far as they still fit") {
    const GameKind& kind = find_game("clearance");
    const std::string story = read_text_file(stored("content-1-clearance.toml"), kMebibyte);
    Match match({.game = kind.make({{"content", story}})});
    play_moves(match, "choose hall hall, choose hall lift, success");
    const auto under = [&](std::string_view from, const std::string& to) {
        return carry_over(match, kind.make({{"content", replaced(story, from, to)}}));
    };
    const CarriedMatch renumbered =
        under("[[node.choice]]", "[[node.choice]]\ntext = 'Up'\nto = 'roof'\n[[node.choice]]");
    CHECK(renumbered.kept_place);
    CHECK(moves_of(renumbered.match) == moves_of(match));
    const CarriedMatch barred = under("requires = { badge = true }", "requires = { credits = 99 }");
    CHECK_FALSE(barred.kept_place);
    CHECK(moves_of(barred.match) == Names{"choose hall hall"});
}

TEST_CASE("--roll overrides one roll, and says what else it could have been") {
    for (const GameKind* kind : games_with_content()) {
        INFO(kind->name);
        const std::string play = "play --seed 2 --json --game " + kind->name;
        const Match match = played({.game = kind->make(), .seed = 2});
        int number = 0;
        std::string other;
        for (NodeId id = kRoot; id < match.cursor() && other.empty(); ++id) {
            number += match.actor(id) == kChance ? 1 : 0;
            for (const Move outcome : possible_rolls(match, id)) {
                if (outcome != match.node(id + 1).step.move)
                    other = match.game().words(outcome).text;
            }
        }
        const Json forced = run(play + " --roll", {std::to_string(number) + "=" + other}).json();
        CHECK(forced["rolls"][number - 1] == other);
        CHECK(forced["finished"] == true);
        CHECK_SAYS(run(play + " --roll", {"9999=" + other}).err, "roll 9999 never came");
    }
    CHECK_SAYS(run("play --roll", {"1=place leaf"}).err,
               "roll 1: unknown outcome 'place leaf': choose from turns 10");
}

TEST_CASE("a card that no cat plays does not mislead smart about the cats") {
    const Scratch scratch;
    const std::string dud = find_game("purrs").make()->content() +
                            "[[card]]\nid = 'dud'\ndeals = {}\n"
                            "takes = { lunge = 9, pounce = 3, parry = 3, sneak = 3, feint = 3 }";
    const std::string batch = "simulate --game purrs --games 20 --seed 1 --json";
    CHECK(run(batch + " --content", {scratch.write("dud.toml", dud)}).json()["score_sum"] ==
          run(batch).json()["score_sum"]);
}

TEST_CASE("each solo game is healthy, has figures, and smart wins its tournament") {
    for (const GameKind* kind : games_with_content()) {
        const std::string flags = " --games 100 --seed 1 --json --game " + kind->name;
        const Json health = run("health" + flags).json();
        CHECK(health["findings"].size() == 4);
        for (const Json& finding : health["findings"])
            CHECK_MESSAGE(finding["problem"] == false, finding["sentence"].dump());
        const Json table = run("tournament --player random --player smart" + flags).json();
        CHECK(table["standings"][0]["name"] == "smart");
        CHECK(table["standings"][0]["wins"] > 50);
    }
}
