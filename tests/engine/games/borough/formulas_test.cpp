#include "engine/core/game_adapter.h"
#include "engine/games/borough/endings.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/hidden.h"
#include "engine/games/borough/wording.h"
#include "engine/lab/batch.h"
#include "engine/lab/space.h"
#include "engine/match/replay.h"
#include "tests/support/helpers.h"
#include "tests/support/random_rules.h"

using namespace borough;
using namespace borough::battle;
using namespace borough::test;

namespace {

Rules written(const Names& settings) {
    return Rules(game_with(settings)->settings());
}

/// What first scores in a plain borough.
int scores(const std::string& formula, int mine = 0, int theirs = 0) {
    return Rules(Settings{{"formula", formula}})
        .scores->points(kFirst, 0, Place::Plain, mine, theirs);
}

Side army(Army soldiers, int base = kNoBorough) {
    return {.opening = soldiers, .exposure = {}, .base = base};
}

/// The text that an editor would mark.
std::string marked(const std::string& formula) {
    try {
        scores(formula);
    } catch (const ExpressionError& error) {
        return formula.substr(error.range.at, error.range.length);
    }
    return "(nothing)";
}

double first_wins(const Names& players, const Names& rules, std::uint64_t games) {
    return static_cast<double>(simulate({setup_of(players, 1, rules), games}).wins[0]) /
           static_cast<double>(games);
}

}  // namespace

TEST_CASE("a formula reads as in a spreadsheet") {
    const std::pair<const char*, int> cases[] = {
        {"1 + 2 * 3 - 8 / 4 / 2", 6},
        {"=MINE*10+Theirs", 73},
        {"-mine - -theirs", -4},
        {"mine / theirs", 2},
        {"-mine / theirs", -3},
        {"0.1 * 3 * 10 - 1e-10", 3},
        {"round(2.5) * 10 + round(-2.5)", 27},
        {"ceil(2.1) + floor(-0.5) + abs(-4)", 6},
        {"sqrt(mine + 9)", 4},
        {"min(5, mine, theirs) + max(1; 2)", 5},
        {"(mine = 7) + (mine == 7) + (mine <> 7) + (mine != 3) + (mine <= 7) + (mine < 7)", 4},
        {"mine > 1 or mine > 9 and mine > 9", 1},
        {"not mine > 9", 1},
        {"NOT(theirs) + 5", 5},
        {"AND(mine > 1, OR(0, theirs), TRUE)", 1},
        {"if(mine < theirs, 5)", 0},
        {"mine × 2 ÷ 7 − (mine ≥ 7)", 1},
        {"mine\u00A0+\n1", 8},
        {"opening_soldiers + turns_max", 35}};
    for (const auto& [formula, points] : cases) {
        const std::string safe = std::string(formula).find("/ theirs") == std::string::npos
                                     ? formula
                                     : replaced(formula, "/ theirs", "/ max(theirs, 1)");
        CHECK_MESSAGE(scores(safe, 7, 3) == points, safe);
    }
    CHECK(scores("if(theirs = 0, 9, mine / theirs)", 4, 0) == 9);
    CHECK(scores("theirs > 0 and mine / theirs > 1", 4, 0) == 0);
}

TEST_CASE("a bad formula is refused with its place, or with the armies that cause it") {
    CHECK_REFUSED(scores("mine - thiers"),
                  "formula: at character 8: unknown name 'thiers': did you mean 'theirs'?");
    CHECK_REFUSED(scores("10 / (mine - 3)"),
                  "at character 4: it divides by zero when mine is 3 and theirs is 0");
    CHECK_REFUSED(scores("sqrt(mine - theirs)"), "negative number when mine is 0 and theirs is 1");
    CHECK_REFUSED(scores("if(home and seat, mine * 1e5, 0)"),
                  "1100000 points when seat is 1 and mine is 11 and theirs is 0 and home is 1");
    CHECK_REFUSED(scores("1e300 * 1e300 - 1e300 * 1e300"), "too large");
    CHECK_REFUSED(scores("points"), "only in total");
    CHECK_REFUSED(scores("mine ^ 2"), "mine * mine");
    CHECK_REFUSED(scores("1 < mine < 3"), "join two comparisons");
    CHECK_REFUSED(scores("round(mine, 1)"), "round takes one value, not 2");
    CHECK_REFUSED(scores("2 mine"), "expected an operator");
    CHECK_REFUSED(scores(std::string(65, '(') + "1" + std::string(65, ')')), "nests more than 64");
    CHECK_REFUSED(scores(std::string(2001, '1')), "longer than 2,000");
    CHECK(scores(std::string(64, '(') + "1" + std::string(64, ')')) == 1);
    CHECK(marked("1 + max(mine, (2)") == "(");
    CHECK(marked("1 × thiers") == "thiers");
    CHECK(marked("if(mine > 2, 1 / theirs, sqrt(1))") == "/");
    CHECK(marked("mine +") == "+");
    CHECK_REFUSED(game_with({"knobs.mine=1"}), "means something already");
    CHECK_REFUSED(game_with({"knobs.bonus=1,5"}), "knobs.bonus must be a number such as 1.5");
}

TEST_CASE("only armies that can occur must have a score, also after an override or an edit") {
    const Names rules{"formula=100 / (mine - 36)"};
    Match match = played(setup_of({}, 1, rules), {.turn = 2});
    CHECK_REFUSED(
        match.set_turns(26),
        "in a game of 26 turns: formula: at character 5: it divides by zero when mine is 36");
    CHECK_REFUSED(match.edit(find_field(match.game().fields(), "first.opening.leaf"), 30),
                  "when mine is 36");
    CHECK_REFUSED(game_with({rules[0], "handicap=-1"}), "divides by zero");
    CHECK_NOTHROW(game_with({"total=if(points > 0, points / held, 0)"}));
    CHECK_REFUSED(game_with({"total=points / held"}),
                  "total: at character 8: it divides by zero when points is 0 and held is 0");
    CHECK_REFUSED(game_with({"formula=(mine - theirs) * 20000", "total=points + row + held"}),
                  "too wide a range");
}

TEST_CASE("a total counts boroughs and rows, and the larger army still breaks the tie") {
    const Side first = army({2, 2, 0, 2, 2});
    const Side second = army({1, 1, 3, 1, 2});
    CHECK(fight(written({"total=points * 100 + held * 10 + row + seat"}), first, second).points ==
          std::array{632, 312});
    const Battle level = fight(written({"formula=mine < theirs", "total=1"}), first, second);
    CHECK(level.winner == kFirst);
    CHECK(level.decided_by == DecidedBy::Boroughs);
    CHECK(fight(written({"formula=-mine"}), first, second).points == std::array{-8, -8});
    CHECK_FALSE(written({"formula=mine"}).has_bases);
    CHECK(written({"formula=away", "base_multiplier=1"}).has_bases);
}

TEST_CASE("any built-in rule, written out, plays the same games") {
    CHECK(formula_in_force(written({})) ==
          "if(mine > theirs, floor(mine / max(1, theirs)) * if(home, 2, 1), 0)");
    Rng rng(16);
    const GameKind& kind = find_game("borough");
    for (int set = 0; set < 40; ++set) {
        Settings settings = random_rules(kind, rng)->settings();
        settings.erase("formula");
        Setup setup{kind.make(settings), {{"greedy"}, {"random"}}, rng.next()};
        const Tally built_in = simulate({setup, 30}, {1});
        settings["formula"] = formula_in_force(Rules(settings));
        setup.game = kind.make(settings);
        CHECK_MESSAGE(simulate({setup, 30}, {1}) == built_in, rules_toml(*setup.game));
    }
}

TEST_CASE("every example is valid and changes the game, under every preset") {
    const GameKind& kind = find_game("borough");
    const Tally classic = simulate({setup_of({}, 1), 500});
    for (const Preset& preset : kind.presets) {
        for (const ScoringExample& example : scoring_examples(Rules(preset.settings))) {
            Settings settings = preset.settings;
            for (const auto& [key, value] : example.settings) settings[key] = value;
            const Tally tried =
                simulate({{kind.make(settings), {{"classic"}, {"classic"}}, 1}, 500});
            CHECK_MESSAGE(tried != classic, example.title);
        }
    }
}

TEST_CASE("bots play the rule in front of them") {
    const Names rules[] = {
        {"formula=weight * (mine < theirs)", "weights=[1,2,3,4,5]"},
        {"formula=3 * (mine > theirs) - mine * weight", "weights=[1,2,3,4,5]"},
        {"formula=-(mine - theirs - 2) * (mine - theirs - 2) * (mine > theirs) + 2 * home",
         "setup=open"},
        {"total=-points"},
        {"total=-held"}};
    for (const Names& rule : rules) {
        INFO(rule[0]);
        CHECK(first_wins({"greedy", "random"}, rule, 300) > 0.7);
        CHECK(first_wins({"expert:samples=32", "random"}, rule, 40) > 0.7);
    }
    CHECK(
        first_wins(
            {"random", "greedy"},
            {"formula=if(seat, mine < theirs, mine > theirs) * weight + mine * seat * (weight = 5)",
             "weights=[1,1,1,1,5]"},
            100) < 0.05);
}

TEST_CASE("turn odds weigh the roll, the redraw and what a player believes") {
    const Names odds{"turns_min=9", "turns_max=14", "turn_odds=[0,1,6,0,1,0]"};
    const auto game = game_with(odds);
    std::map<int, int> rolled;
    for (int index = 0; index < 4000; ++index)
        ++rolled[game->rolled_turns(game->start({}), Luck(1, index))];
    CHECK(rolled.size() == 3);
    CHECK(std::abs(rolled[11] - 3000) < 100);
    CHECK(game->turn_range()->min == 10);
    CHECK(game->turn_range()->max == 13);
    const Rules rules = written(odds);
    CHECK(rules.turn_count.chance_after(11) == doctest::Approx(6.0 / 7));
    CHECK(rules.turn_count.chance_after(12) == 0);
    CHECK(turn_count_words(rules) == "10 to 13 turns but never 12, most likely 11");

    Setup setup = setup_of({}, 1, odds);
    while (game->rolled_turns(game->start({}), Luck(setup.seed, 0)) != 13) ++setup.seed;
    const Match match = played(setup, {.turn = 11});
    match.game().redraw_odds(match.state()).for_each([&](Move move, double chance) {
        CHECK(match.game().words(move).text == "turns 13");
        CHECK(chance == 1);
    });
    Rng rng(3);
    for (int sample = 0; sample < 20; ++sample)
        CHECK(
            StateRef(match.game().sample(match.state(), 0, rng)).as<BoroughBattle>().rolled_turns ==
            13);
    CHECK_REFUSED(game_with({"turn_odds=[1,2]"}),
                  "each of the 16 turn counts from 10 to 25, not 2");
    CHECK_REFUSED(game_with({"turns_max=11", "turn_odds=[0,0]"}), "more than 0");
}

TEST_CASE("knobs take decimal ranges, and turn odds follow a range that is varied") {
    const Setup setup = setup_of(
        {}, 1,
        {"formula=mine * a + b", "knobs.a=1", "knobs.b=2", "turns_max=12", "turn_odds=[1,5,1]"});
    const Space space(setup, {"knobs.A=-0.3..0.3:0.1,2", "knobs.b=7", "turns_max=15"});
    REQUIRE(space.size() == 8);
    CHECK(space.title(3) == "knobs.a=0, knobs.b=7, turns_max=15");
    const Settings last = space.setup(6).game->settings();
    CHECK(value_text(last.at("knobs")) == "a=0.3+b=7");
    CHECK(value_text(last.at("turn_odds")) == "1+1+5+5+1+1");
    CHECK(value_text(Space(setup_of({}, 1, {"turns_max=11"}), {"turn_odds[1]=4"})
                         .setup(0)
                         .game->settings()
                         .at("turn_odds")) == "1+4");
    CHECK(Space(setup, {"formula=min(mine, 1),max(mine, 1)"}).size() == 2);
    CHECK_REFUSED(Space(setup, {"knobs.c=1..2"}), "knobs.c has no effect");
    CHECK_REFUSED(Space(setup, {"knobs.a=1..2:0"}), "a step above 0");
}

TEST_CASE("the words follow the rule in force") {
    CHECK_SAYS(scoring_in_brief(written({"points_cap=2"}), kFirst),
               "up to 2: 6 against 2 scores 2.");
    CHECK(clash_sum(written({}), 0, army({2}), army({0})) == "2 against 0 scores 2");
    const Rules rules = written(
        {"formula=if(mine > theirs, bonus + home, -1)", "knobs.bonus=2.5", "total=points + held"});
    CHECK(clash_sum(rules, 0, army({1}), army({4}, 0)) == "4 against 1 scores 3 to −1");
    CHECK(clash_story(rules, 0, army({1}), army({4}, 0)) ==
          "First's 1 against Second's 4 in Second's base: the formula gives First −1 point and "
          "Second 3.");
    CHECK_SAYS(scoring_words(rules), "bonus is 2.5.");
    CHECK(base_words(rules, kFirst) ==
          "In your base 6 against 2 scores 3 to −1, where elsewhere it scores 2 to −1.");
    CHECK(total_words(rules, army({1}), army({4})) ==
          "The total turns First's −5 (0 held) into −5, and Second's −2 (1 held) into −1.");
    CHECK(turn_count_words(written({"turns_min=1", "turns_max=4", "turn_odds=1,0,0,2"})) ==
          "1 to 4 turns but never 2 or 3, most likely 4");
}

TEST_CASE("a rule that is said to have no effect has none") {
    Rng rng(17);
    const GameKind& kind = find_game("borough");
    int idle = 0;
    for (int set = 0; set < 30; ++set) {
        const auto game = random_rules(kind, rng);
        for (const char* change :
             {"scoring=difference", "ratio_offset=3", "points_cap=399", "base_multiplier=4",
              "capture_multiplier=4", "borough_tiebreak=false", "knobs.knob=9"}) {
            if (kind.why_no_effect(*game, split(change, "=")[0]).empty()) continue;
            RuleSet rules{&kind, game->settings()};
            apply_setting(change, rules);
            const std::vector<PlayerSpec> bots{{"greedy"}, {"classic"}};
            CHECK_MESSAGE(
                simulate({{rules.make(), bots}, 20}, {1}) == simulate({{game, bots}, 20}, {1}),
                change, rules_toml(*game));
            ++idle;
        }
    }
    CHECK(idle > 40);
    CHECK(why_no_effect(written({"formula=min(mine, points_cap)"}), "points_cap").empty());
    CHECK_FALSE(why_no_effect(written({"formula=mine"}), "weights").empty());
}

TEST_CASE("endings count each borough of each game, by what it was to first") {
    const Setup setup =
        setup_of({"pattern:opening=10+0+0+0+0,base=leaf", "pattern:opening=1+9+0+0+0,base=sand"}, 1,
                 {"turns_min=0", "turns_max=0"});
    Endings endings;
    endings.add(*setup.game, make_bots(setup), {.count = 7});
    CHECK(endings.counts.size() == 5);
    CHECK(endings.counts.at({0, Place::Home, {10, 1}}) == 7);
    CHECK(endings.counts.at({1, Place::Away, {0, 9}}) == 7);
}

TEST_CASE("stored written scoring opens whole, as rules and in a replay") {
    const auto game = read_rules_file(stored("rules-1-formula.toml"), find_game("borough")).make();
    CHECK(
        game->settings() ==
        game_with({"formula=if(mine > theirs, sqrt(mine - theirs) * scale, tie * (mine = theirs))",
                   "total=points + (row >= 2)", "knobs.scale=1.5", "knobs.tie=1", "turns_max=12",
                   "turn_odds=[1,4,1]"})
            ->settings());
    const Match match = load_replay(stored("replay-1-formula.json"));
    CHECK(match.game().settings() == game->settings());
    CHECK(match.over());
}
