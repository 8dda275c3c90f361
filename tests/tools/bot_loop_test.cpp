// Finding a bot's bad moves, pinning them and proving the fix.

#include "engine/files/text_file.h"
#include "engine/lab/find.h"
#include "engine/match/my_bots.h"
#include "engine/match/position_test.h"
#include "tests/support/python_bots.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("the worst moves are graded as a review grades them, whatever the threads" *
          doctest::test_suite("slow")) {
    const std::string match =
        " --set turns_min=2 --set turns_max=4 --player random --player classic --seed 5 ";
    const Json found = run("mistakes --games 20 --top 4 --json --threads 1" + match).json();
    CHECK(found == run("mistakes --games 20 --top 4 --json --threads 3" + match).json());
    REQUIRE(found["mistakes"].size() == 4);
    const Scratch scratch;
    const Json& worst = found["mistakes"][0];
    run("play --json --index " + worst["index"].dump() + match + "--save",
        {scratch.path("game.json")})
        .json();
    const Json moves =
        run("review --seat 0 --json", {scratch.path("game.json")}).json()["seats"][0]["moves"];
    const Json& graded = *std::ranges::max_element(
        moves, {}, [](const Json& move) { return move["loss"].get<double>(); });
    for (const char* key : {"step", "played", "better", "loss"}) CHECK(graded[key] == worst[key]);
    CHECK_SAYS(refusal("mistakes --game purrs"), "has no analysis");
}

TEST_CASE("one mistake in many games is listed once, with their number") {
    const Json found = run("mistakes --games 6 --top 1 --json --seed 1 --set turns_min=1 --set "
                           "turns_max=1 --player pattern:opening=10+0+0+0+0")
                           .json();
    CHECK(found["mistakes"][0]["games"] == 6);
    CHECK(found["groups"][0]["title"] == "Placement");
}

TEST_CASE("a rare fault is listed as out of character, whatever worse habits the bot has") {
    const Scratch scratch;
    const std::string fault =
        "\n    if request['view']['turn'] == 1 and request['seed'] % 50 == 0: answer['move'] = "
        "request['moves'][-1]";
    const std::string habit =
        "answer['move'] = request['moves'][request['view']['first']['placed'] % 4]";
    for (const bool faulty : {true, false}) {
        const Json found = run("mistakes --games 300 --top 2 --json --seed 1 --set turns_min=2 "
                               "--set turns_max=2 --set opening_soldiers=4 --player",
                               {python_bot(scratch, "bot", habit + (faulty ? fault : ""))})
                               .json();
        CHECK(found["mistakes"].size() == 2);
        CHECK(found["out_of_character"].empty() != faulty);
        for (const Json& odd : found["out_of_character"]) {
            CHECK(odd["turn"] == 2);
            CHECK(odd["played"][0] == "reinforce mist");
        }
    }
}

TEST_CASE("disagree lists just the decisions that differ, and plays each out") {
    const std::string flags =
        "disagree --seed 2 --games 4 --seat 1 --json --player even --player pattern:cycle=leaf";
    CHECK(run(flags + " --against-player pattern:cycle=leaf").json()["differences"].empty());
    const Json found = run(flags + " --against-player pattern:cycle=leaf+leaf+leaf+mist").json();
    const Json& first = found["differences"][0];
    CHECK(first["turn"] == 4);
    CHECK(first["before"] == "reinforce leaf");
    CHECK(first["after"] == "reinforce mist");
    Match match =
        open_game(setup_of({"even", "pattern:cycle=leaf"}, 2), first["index"], first["step"]);
    match.branch(match.cursor(), match.game().parse_move("reinforce mist"));
    play_on(match);
    CHECK(first["as_changed"]["lead"] == -std::stoi(field_of(match, "margin")));
    for (const GameKind& kind : catalog())
        CHECK(
            run("disagree --games 1 --seed 1 --json --player random --against-player random --game",
                {kind.name})
                .json()["differences"]
                .empty());
}

TEST_CASE("a condition can name the move just made and who made it") {
    const auto steps = [](const std::string& where) {
        return run("find --games 1 --seed 1 --json --player even --player pattern:cycle=leaf+mist "
                   "--where",
                   {where})
            .json()["steps"];
    };
    CHECK(steps("move == 'reinforce mist' and mover == second") ==
          steps("second.reinforced.mist == 1"));
    CHECK(steps("mover == chance") == steps("turns > 0"));
    CHECK(steps("move == 'reinforce sand' and mover != first").empty());
    CHECK_SAYS(refusal("find --where", {"move == leaf"}), "in quotes");
    CHECK_SAYS(refusal("find --where", {"mover == frist"}), "did you mean 'first'");
}

TEST_CASE("a position test keeps the request, and passes or fails any bot") {
    Match match = played(setup_of({"greedy", "classic"}, 7), {.turn = 2});
    match.edit(find_field(match.game().fields(), "first.opening.mist"), 5);
    match.reroll(11);
    const Move leaf = match.game().parse_move("reinforce leaf");
    const PositionTest test{position_alone(match, match.cursor()), {}, {leaf}, "Leaf is lost."};
    const std::string text = position_test_text(test);
    const PositionTest read = parse_position_test(text);
    CHECK(request_line(read.match, read.match.cursor()) == request_line(match, match.cursor()));

    const Scratch scratch;
    CHECK_SAYS(refusal("test --player even", {scratch.path()}), "nothing would be tested");
    std::filesystem::create_directory(scratch.path("deep"));
    scratch.write("deep/one.json", text);
    CHECK(run("test --player pattern:cycle=sand", {scratch.path()}).status == 0);
    const Run failed = run("test --player pattern:cycle=leaf", {scratch.path()});
    CHECK(failed.status == 1);
    CHECK_SAYS(failed.out, "but must not play reinforce leaf\n      Leaf is lost.");
    CHECK(run("test --player exec:false", {scratch.path()}).status == 1);
    scratch.write("broken.json", replaced(text, "must_not", "mustnot"));
    const Run mixed = run("test --player pattern:cycle=sand", {scratch.path()});
    CHECK(mixed.status == 2);
    CHECK_SAYS(mixed.out, "1 passed, 0 failed, 1 could not be run");
    CHECK_REFUSED(
        parse_position_test(replaced(text, R"("must": [])", R"("must": "reinforce leaf")")),
        "no move could pass");
    CHECK_REFUSED(parse_position_test(replaced(text, R"("must": [])", R"("must": ["base leaf"])")),
                  "must: the move");
    CHECK_REFUSED(parse_position_test(replaced(text, R"("version": 1)", R"("version": 2)")),
                  "newer program");
    CHECK(run("test --player pattern:cycle=mist", {stored("test-1.json")}).status == 0);
    CHECK(run("test --player pattern:cycle=sand", {stored("test-1.json")}).status == 1);
}

TEST_CASE("named bots are kept, run from any folder, and never replace a damaged file") {
    const Scratch scratch;
    const GameKind& kind = default_game();
    const std::string script = std::filesystem::relative(scratch.write("my bot.py", "")).string();
    const PlayerSpec bot = PlayerSpec::parse(kind, "exec:python3 '" + script + "' --fast");
    MyBots one(scratch.path("bots.json"));
    MyBots other(scratch.path("bots.json"));
    one.remember(kind, bot);
    other.set_name(kind, PlayerSpec::parse(kind, "master:games=100"), "Quick study");
    other.remember(kind, PlayerSpec::parse(kind, "exec:python3 missing.py"));
    one.load();
    CHECK(names_of(one.of(kind), &PlayerSpec::nickname) == Names{"my bot", "Quick study"});
    CHECK(command_words(one.parse(kind, "MY BOT").command) ==
          Names{"python3", scratch.path("my bot.py"), "--fast"});
    CHECK(one.of(find_game("purrs")).empty());
    CHECK_REFUSED(one.set_name(kind, bot, "Greedy"), "another bot is called");
    CHECK_REFUSED(one.set_name(kind, bot, "quick study"), "another bot is called");
    CHECK_REFUSED(one.parse(kind, "my bat"), "did you mean 'my bot'");
    one.forget(kind, bot);
    CHECK(one.named(kind, bot).nickname.empty());
    scratch.write("bots.json", "{");
    CHECK_REFUSED(one.remember(kind, bot), "bots.json");
    CHECK(read_text_file(scratch.path("bots.json"), kMebibyte) == "{");
    MyBots released(stored("bots-1.json"));
    released.load();
    CHECK(released.parse(kind, "Tall").text() == "pattern:opening=6+4+0+0+0");
}

TEST_CASE("a tournament's results by seat are those of the batches behind them") {
    const Json rows = run("tournament --player greedy --player classic --games 200 --seed 3 --json")
                          .json()["standings"];
    const Json first =
        run("simulate --player greedy --player classic --games 100 --seed 3 --json").json();
    const Json second =
        run("simulate --player classic --player greedy --games 100 --seed 3 --json").json();
    CHECK(rows[0]["seats"][0][0] == first["wins"][0]);
    CHECK(rows[0]["seats"][1][0] == second["wins"][1]);
    CHECK(rows[0]["mean_points"] ==
          (first["score_sum"][0].get<double>() + second["score_sum"][1].get<double>()) / 200);
    CHECK_FALSE(rows[0].contains("move_seconds"));
    const Json timed = run("tournament --player expert --player even --games 2 --json --times")
                           .json()["standings"];
    for (const Json& row : timed) CHECK(row["move_seconds"] > 0);

    const Json many = run("tournament --game share-wars --set players=3 --player smart --player "
                          "random --games 20 --seed 1 --json")
                          .json()["standings"];
    CHECK(many[0]["name"] == "smart");
    CHECK(many[0]["seats"].size() == 3);
    CHECK(many[0]["wins"] == many[1]["losses"]);
}

TEST_CASE("a tournament's shards merge into the whole run") {
    const Scratch scratch;
    for (const Names& field :
         {Names{"--player", "greedy", "--player", "even", "--player", "random"},
          Names{"--openings", stored("openings-1.csv")}}) {
        const std::string flags = "tournament --games 31 --seed 2 --json";
        Names shards;
        for (const std::string number : {"2", "3", "1"})
            shards.push_back(scratch.write(number + ".json",
                                           run(flags + " --shard " + number + "/3", field).out));
        CHECK(run("merge --json", shards).json() == run(flags, field).json());
        shards.pop_back();
        CHECK_SAYS(refusal("merge", shards), "missing: 1");
    }
    CHECK(run("merge --json", {stored("shard-1-tournament.json")}).json()["standings"][0]["name"] ==
          "greedy");
    CHECK_SAYS(refusal("tournament --player even --player even --seed 1 --sprt 0,5 --shard 1/2"),
               "--shard");
}

TEST_CASE("a crash costs one game, or else the run prints what it has") {
    const Scratch scratch;
    const std::string flaky = python_bot(scratch, "flaky", "assert request['seed'] % 150");
    const std::string flags =
        "tournament --games 20 --seed 1 --threads 1 --json --player greedy --player even --player";
    const Run lenient = run(flags, {flaky, "--on-error", "forfeit"});
    std::uint64_t forfeits = 0;
    for (const Json& row : lenient.json()["standings"].get<std::vector<Json>>()) {
        CHECK(row["wins"].get<int>() + row["draws"].get<int>() + row["losses"].get<int>() == 40);
        CHECK((row["forfeits"] > 0) == (row["name"] == flaky));
        forfeits += row["forfeits"].get<std::uint64_t>();
    }
    CHECK(forfeits < 20);
    CHECK_SAYS(lenient.err, "AssertionError");

    const Run strict = run(flags, {flaky, "--out", scratch.path("out.json")});
    CHECK(strict.status == 1);
    CHECK((strict.err.find("greedy against exec:") != std::string::npos ||
           strict.err.find("' against greedy") != std::string::npos));
    CHECK(Json::parse(strict.out)["partial"] == true);
    CHECK(Json::parse(strict.out)["standings"][0]["elo"].is_null());
    CHECK_FALSE(std::filesystem::exists(scratch.path("out.json")));
}
