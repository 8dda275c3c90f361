#include <cmath>

#include "engine/lab/charts.h"
#include "engine/lab/find.h"
#include "engine/lab/health.h"
#include "engine/lab/tournament.h"
#include "engine/lab/tuner.h"
#include "tests/support/helpers.h"
#include "tests/support/random_rules.h"

using namespace borough;
using namespace borough::test;

namespace {

const ChartBar& bar(const std::vector<Chart>& charts, const std::string& title,
                    const std::string& label) {
    const auto chart = std::ranges::find(charts, title, &Chart::title);
    REQUIRE(chart != charts.end());
    const auto found = std::ranges::find(chart->bars, label, &ChartBar::label);
    REQUIRE(found != chart->bars.end());
    return *found;
}

Setup solo_setup(const char* game, const char* bot, const Settings& settings = {}) {
    return {find_game(game).make(settings), {{bot}}, 1};
}

std::vector<Chart> charts_of(const Batch& batch) {
    return make_charts(*batch.setup.game, nullptr, study_batch(batch, std::nullopt, true));
}

/// Its presence sends a batch down the move-by-move path.
struct Bystander final : Observer {
    void begin_game(std::uint64_t /*index*/, StateRef /*state*/) override {}
    bool after_move(PlayedMove /*played*/, Slot /*slot*/, StateRef /*state*/) override {
        return true;
    }
};

}  // namespace

TEST_CASE("the kernel and the compiled-in bots play exactly the plain path's games" *
          doctest::test_suite("simd")) {
    Rng rng(8);
    int kernels = 0;
    const GameKind& kind = find_game("borough");
    for (int set = 0; set < 240; ++set) {
        Setup setup{random_rules(kind, rng, set % 10 == 0 ? 200 : 6), {}, rng.next()};
        if (set % 3 != 0) {
            Settings settings = setup.game->settings();
            settings["scouts"] = settings["marches"] = 0;
            setup.game = kind.make(settings);
        }
        for (int seat = 0; seat < 2; ++seat) {
            const BotChoice pattern = kind.balance.random_strategy(*setup.game, rng);
            setup.players.push_back(
                std::array<PlayerSpec, 5>{{{"classic"},
                                           {"random"},
                                           {"even"},
                                           {"greedy"},
                                           {pattern.name, pattern.options}}}[rng.below(5)]);
        }
        if (set % 7 == 0) setup.turns = rng.below(201);
        INFO(rules_toml(*setup.game), join(setup.player_texts()));
        const std::vector<int> facts = ChartPlan(*setup.game).facts;
        const std::uint64_t first = (std::uint64_t{1} << 32U) - 20;
        Bystander bystander;
        const RunResults plain = Runner({setup, 0, false}, {}, facts).play(first, 43, &bystander);
        for (const bool use_kernel : {true, false}) {
            Runner runner({setup, 0, use_kernel}, {}, facts);
            kernels += runner.has_kernel() ? 1 : 0;
            const RunResults& results = runner.play(first, 43);
            CHECK(results.winners == plain.winners);
            CHECK(results.scores == plain.scores);
            CHECK(results.facts == plain.facts);
        }
    }
    CHECK(kernels > 100);
}

TEST_CASE("greedy moves the same whether or not it explains itself") {
    for (const char* rules :
         {"setup=open", "reinforcements=hidden", "weights=[1,2,3,4,5]", "capture_multiplier=3",
          "formula=(mine > theirs) * (3 + seat + home) - mine"}) {
        const Setup setup = setup_of({"greedy", "greedy"}, 1, {rules});
        Runner runner({setup, 0}, {});
        const RunResults& results = runner.play(0, 20);
        for (int index = 0; index < 20; ++index) {
            CHECK(setup.game->outcome(open_game(setup, index, kWholeGame).state()).scores[0] ==
                  results.scores[0][index]);
        }
    }
}

TEST_CASE("figures agree with known values, and each bar's game belongs to it") {
    const Batch batch{setup_of({}, 1), 300'000};
    const auto charts = charts_of(batch);
    const ChartBar& ties = bar(charts, "What decided it", "Tie");
    CHECK(std::abs(ties.estimate.value - 0.0583) < 0.002);
    CHECK(field_of(open_game(batch.setup, ties.example, kWholeGame), "decided_by") == "tie");
    const ChartBar& longest = bar(charts, "First's win rate by turn count", "25");
    CHECK(std::abs(static_cast<double>(longest.games) - 300'000.0 / 16) < 600);
    CHECK(field_of(open_game(batch.setup, longest.example, kWholeGame), "turns") == "25");
    const ChartBar& blow_outs = bar(charts, "Comebacks and blow-outs", "Blow-outs");
    CHECK(blow_outs.games == kSampledGames);
    CHECK(charts.back().shape == FigureKind::Shape::WinRates);
    CHECK(charts.back().sample == kSampledGames);
    CHECK(charts.front().sample == 0);
    const auto scores =
        batch.setup.game->outcome(open_game(batch.setup, blow_outs.example, kWholeGame).state())
            .scores;
    CHECK(std::max(scores[0], scores[1]) >= 3 * std::min(scores[0], scores[1]));
    double points = 0;
    for (const ChartBar& borough :
         std::ranges::find(charts, "Points by borough", &Chart::title)->bars)
        points += borough.estimate.value;
    const Tally tally = simulate(batch);
    CHECK(points * 300'000 ==
          doctest::Approx(static_cast<double>(tally.score_sum[0] + tally.score_sum[1])));
}

TEST_CASE("a second set-up gives each figure's change on the same luck") {
    const Setup before = setup_of({}, 1);
    const Batch after{setup_of({}, 1, {"tie_winner=first"}), 100'000};
    const auto charts =
        make_charts(*after.setup.game, before.game.get(), study_batch(after, before, true));
    const Estimate wins = bar(charts, "Win rate", "First").change.value();
    CHECK(wins.value == doctest::Approx(bar(charts, "What decided it", "Tie").estimate.value));
    CHECK(wins.interval.high - wins.interval.low == doctest::Approx(0.0029).epsilon(0.0002));
    const Estimate margin = bar(charts, "Margin", "3").change.value();
    CHECK(margin.interval.low == 0);
    CHECK(margin.interval.high == 0);
    const Estimate by_turns = bar(charts, "First's win rate by turn count", "25").change.value();
    CHECK(by_turns.interval.low > 0.04);
    CHECK(by_turns.interval.high - by_turns.interval.low < 0.02);
}

TEST_CASE("rules pinned beside themselves change no figure of any game") {
    for (const GameKind* kind : games_with_content()) {
        const Setup setup = solo_setup(kind->name.c_str(), "random");
        for (const Chart& chart :
             make_charts(*setup.game, setup.game.get(), study_batch({setup, 50}, setup, true))) {
            for (const ChartBar& each : chart.bars) {
                INFO(chart.title, ": ", each.label);
                CHECK(each.change.has_value() == (each.games > 0));
                CHECK(each.change.value_or(Estimate{}).value == 0);
            }
        }
    }
}

TEST_CASE("a histogram's bars hold just the games that their labels name, however large") {
    for (const char* weights : {"weights=[30,25,20,15,10]", "weights=[99,90,80,70,60]"}) {
        const Batch batch{setup_of({}, 1, {"scoring=difference", weights}), 5000};
        const std::vector<int> fact{find_field(batch.setup.game->fields(), "margin")};
        const auto margins = Runner(batch, {}, fact).play(0, 5000).facts[0];
        const auto charts = charts_of(batch);
        for (const ChartBar& each : std::ranges::find(charts, "Margin", &Chart::title)->bars) {
            const Names words = split(each.label);
            const int low = words[0] == "≤" ? INT32_MIN : std::stoi(words[words[0] == "≥" ? 1 : 0]);
            const int high = words[0] == "≥" ? INT32_MAX : std::stoi(words.back());
            INFO(each.label);
            CHECK(std::lround(each.estimate.value * 5000) ==
                  std::ranges::count_if(margins, [&](int at) { return at >= low && at <= high; }));
        }
    }
}

TEST_CASE("one value with a thin tail on each side gets a bar of its own") {
    const Batch batch{setup_of({}, 1), 1};
    Study study = study_batch(batch, std::nullopt, true);
    study.now.lead_changes = {{1, {.games = {1}}}, {2, {.games = {998}}}, {3, {.games = {1}}}};
    const auto charts = make_charts(*batch.setup.game, nullptr, study);
    CHECK(bar(charts, "Lead changes", "2").estimate.value == doctest::Approx(0.998));
}

TEST_CASE("each of a story's hundreds of endings has its own count") {
    std::string story = "game = 'clearance'\n";
    story += "[[node]]\nid = 'start'\ntext = 'x'\nchoice = [{ text = 'Go', to = 'end345' }]\n";
    for (int ending = 0; ending < 400; ++ending)
        story += "[[node]]\nid = 'end" + std::to_string(ending) + "'\ntext = 'x'\nending = 'win'\n";
    const auto charts =
        charts_of({solo_setup("clearance", "random", {{std::string(kContentKey), story}}), 10});
    CHECK(bar(charts, "Endings", "End345").estimate.value == 1);
}

TEST_CASE("a win rate by a flag names its two bars") {
    const Batch batch{solo_setup("morix", "random"), 200};
    const auto charts = charts_of(batch);
    const ChartBar& outlaws = bar(charts, "Wins by crime", "Criminal");
    CHECK(outlaws.games + bar(charts, "Wins by crime", "Not criminal").games == 200);
    CHECK(field_of(open_game(batch.setup, outlaws.example, kWholeGame), "Criminal") == "1");
}

TEST_CASE("a limit takes any ready-made condition, and its last 'under' or 'over'") {
    for (const GameKind& kind : catalog()) {
        for (const NamedCondition& ready : kind.conditions) {
            const Limit limit(*kind.make({}), ready.name + " over 5%");
            CHECK(limit.condition == ready.name);
            CHECK_FALSE(limit.at_most);
        }
    }
    const Limit limit(*game_with({R"(boroughs=["Under", "Sand", "Mist"])"}),
                      "first.base == under over 5%");
    CHECK_FALSE(limit.at_most);
}

TEST_CASE("no games, all draws and all wins give sane figures") {
    for (const Batch& batch : {Batch{setup_of({}, 1), 0},
                               {setup_of({"even", "even"}, 1, {"tie_winner=draw"}), 70},
                               {setup_of({"even", "even"}, 1), 1}}) {
        for (const Chart& chart : make_charts(*batch.setup.game, batch.setup.game.get(),
                                              study_batch(batch, batch.setup, true))) {
            for (const ChartBar& each : chart.bars)
                CHECK((each.estimate.interval.low <= each.estimate.value &&
                       each.estimate.value <= each.estimate.interval.high));
        }
    }
}

TEST_CASE("the tuner finds the best candidate for less than a sweep costs, within its limits") {
    const FigureTitle wins = find_figure(*game_with(), kWinRate);
    const Tuning tuning{Space(setup_of({"random"}, 8), {"handicap=-8..2", "base_multiplier=1..5"}),
                        wins,
                        0.5,
                        {},
                        40'000};
    const Tuned tuned = tune(tuning);
    CHECK(std::abs(tuned.confirmed->estimate(tuning)->value - 0.5) < 0.012);
    CHECK(tuned.games_spent < 55 * 40'000 / 4);
    CHECK(tuned.fresh_seed != 8);

    Tuning limited{
        Space(setup_of({}, 8), {"scoring=majority,difference,ratio"}), wins, 0.4, {}, 20'000};
    CHECK(limited.space.title(tune(limited).confirmed->cell) == "scoring=majority");
    limited.limits.emplace_back(*limited.space.base().game, "the tie rule decides under 10%");
    CHECK(limited.space.title(tune(limited).confirmed->cell) != "scoring=majority");
    CHECK_REFUSED(tune({Space(setup_of({}, 8), {"turns_min=30..31"}), wins, 0.5, {}, 10}),
                  "no combination");
}

TEST_CASE("the health report finds that mirror wins the open game, and that classic is weak" *
          doctest::test_suite("slow")) {
    const std::string report = join(names_of(
        health_report(setup_of({}, 1, {"setup=open"}), 20, {}, nullptr, 128), &Finding::sentence));
    CHECK_SAYS(report, "mirror always wins as Second");
    CHECK_SAYS(report, "classic bot is easy to exploit");
}

TEST_CASE("a tournament plays each seed from both seats, and rates by score") {
    const Setup setup = setup_of({"random", "classic"}, 3);
    const Crosstable table = play_tournament({setup, setup.players, {}, 2002}, {.threads = 3});
    CHECK(table.totals[0].wins == simulate({setup, 1001}).wins[0] +
                                      simulate({setup_of({"classic", "random"}, 3), 1001}).wins[1]);

    Crosstable known;
    known.add(2, 1, 0, {7500, 0, 2500});
    const std::vector<Placing> placings = standings(known);
    CHECK(placings[0].entrant == 1);
    CHECK(placings[0].elo - placings[1].elo == doctest::Approx(400 * std::log10(3)).epsilon(0.002));
    Crosstable perfect;
    perfect.add(2, 0, 1, {10, 0, 0});
    CHECK(standings(perfect)[0].elo < 1000);
}

TEST_CASE("openings are read as playtesters send them") {
    const auto game = game_with();
    const Openings sheet =
        parse_openings(*game,
                       "June\n\nNote;MIST VILLAGE;Stone;Cloud;Sand; leaf "
                       ";Name\n\"a;\n\"\"b\";0;1;2;3,0;4;=Ann\n;;;\nx;2;2;2;2;3\n;;5;5\n;two\n");
    REQUIRE(sheet.entries.size() == 2);
    CHECK(sheet.entries[0].numbers == Integers{4, 3, 2, 1, 0});
    CHECK(sheet.entries[0].name == "=Ann");
    CHECK(sheet.entries[1].name == "line 8");
    CHECK(sheet.skipped == Names{"line 7: an opening must place exactly 10 soldiers, not 11",
                                 "line 9: 'two' under Mist Village is not a whole number"});
    CHECK_REFUSED(parse_openings(*game, "Leaf,Sand,Cloud,Stone\n1,2,3,4"),
                  "column for Mist Village");
    CHECK_REFUSED(parse_openings(*game, "Leaf,Sand,Cloud,Stone,Mist,leaf"), "two columns");
    CHECK_REFUSED(parse_openings(*game, "Leaf,Sand,Cloud,Stone,Mist\n\"1"), "line 2: a quote");
}
