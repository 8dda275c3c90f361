#include <cmath>
#include <set>

#include "engine/lab/batch.h"
#include "engine/lab/statistics.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

double first_wins(const Names& players, std::uint64_t games, const Names& rules = {}) {
    return rate(simulate({setup_of(players, 11, rules), games}).wins[0], games);
}

}  // namespace

TEST_CASE("the known win rates of the classic game") {
    constexpr int kGames = 400'000;
    constexpr double kFourErrors = 0.0032;
    CHECK(std::abs(first_wins({"classic", "classic"}, kGames) - 0.4709) < kFourErrors);
    CHECK(std::abs(first_wins({"random", "classic"}, kGames) - 0.6797) < kFourErrors);
    CHECK(std::abs(first_wins({"classic", "random"}, kGames) - 0.2645) < kFourErrors);
    CHECK(std::abs(first_wins({"random", "random"}, kGames) - 0.4502) < kFourErrors);
}

TEST_CASE("classic's mean opening halves from borough to borough") {
    constexpr int kGames = 4000;
    const Setup setup = setup_of({}, 3);
    std::map<std::string, double> mean;
    for (int index = 0; index < kGames; ++index) {
        const Match match =
            played({setup.game, {}, 3, static_cast<std::uint64_t>(index)}, {.steps = 10});
        for (const std::string& move : moves_of(match)) mean[move] += 1.0 / kGames;
    }
    CHECK(std::abs(mean["place leaf"] - 5) < 0.2);
    CHECK(std::abs(mean["place sand"] - 2.5) < 0.16);
    CHECK(std::abs(mean["place cloud"] - 1.25) < 0.12);
    CHECK(std::abs(mean["place stone"] - 0.625) < 0.08);
    CHECK(std::abs(mean["place mist"] - 0.625) < 0.08);
}

TEST_CASE("even keeps its soldiers level") {
    const Match match = played(setup_of({"even"}, 1), {.turn = 7});
    Names armies;
    for (const char* key : {"leaf", "sand", "cloud", "stone", "mist"}) {
        armies.push_back(field_of(match, std::string("first.army.") + key));
    }
    CHECK(join(armies) == "4, 4, 3, 3, 3");
}

TEST_CASE("greedy takes the largest gain that it can see, and says what each move gains") {
    Match match(
        setup_of({"human", "greedy"}, 1, {"boroughs=[A,B,C]", "opening_soldiers=5", "setup=open"}));
    play_moves(match, "place a, place a, place a, place b, place c");
    play_moves(
        match,
        "place a, place b, place b, place c, place c, base a, base c, turns 10, reinforce a");
    play_on(match);
    // In A, 4 against 1 in First's base scores 8, and against 2 it scores 4.
    const Step& step = match.node(match.cursor()).step;
    CHECK(match.game().words(step.move).text == "reinforce a");
    REQUIRE(step.why->candidates.size() == 3);
    CHECK(step.why->candidates[0].value == 4);
    CHECK(step.why->candidates[1].value == 1);
    CHECK(step.why->candidates[2].value == 2);
}

TEST_CASE("greedy beats classic and random from either seat") {
    for (const char* rival : {"classic", "random"}) {
        CHECK(first_wins({"greedy", rival}, 4000) > 0.7);
        CHECK(first_wins({rival, "greedy"}, 4000) < 0.3);
    }
}

TEST_CASE("pattern plays its script, and refuses one that does not fit") {
    const Match match = played(
        setup_of(
            {"pattern:base=stone", "pattern:opening=4+3+2+1+0,base=Stone,cycle=leaf+leaf+mist"}, 1,
            {"handicap=-1"}),
        {.turn = 7});
    CHECK(field_of(match, "second.opening.leaf") + field_of(match, "second.opening.mist") == "41");
    CHECK(field_of(match, "second.base") == "mist");
    CHECK(field_of(match, "second.reinforced.leaf") + field_of(match, "second.reinforced.mist") ==
          "52");
    CHECK_REFUSED(setup_of({"pattern:opening=2+2+2+2+3"}, 1), "exactly 10 soldiers, not 11");
    CHECK_REFUSED(setup_of({"pattern:opening=12+-2+0+0+0"}, 1), "from 0 to 250");
    CHECK_REFUSED(setup_of({"pattern:cycle=leaf+rain"}, 1), "cycle: unknown borough 'rain'");
    CHECK_REFUSED(setup_of({"pattern:cycle=leaf,mist"}, 1), "+ between the items");
}

TEST_CASE("mirror wins every open game as second, with scouts and marches too") {
    CHECK(first_wins({"greedy", "mirror"}, 500, {"setup=open"}) == 0);
    CHECK(first_wins({"random", "mirror"}, 500, {"setup=open", "scouts=3", "marches=3"}) == 0);
    CHECK(first_wins({"random", "mirror"}, 500) > 0);
}

TEST_CASE("the searching bots find the one move that wins") {
    for (const char* bot : {"mcts", "expert", "oracle"}) {
        // Each holds one borough, so only a soldier in C wins.
        Match match(
            setup_of({"human", bot}, 1,
                     {"boroughs=[A,B,C]", "opening_soldiers=6", "setup=open", "base_multiplier=1",
                      "turns_min=1", "turns_max=1", "tie_winner=first", "scoring=majority"}));
        play_moves(match, "place a, place a, place a, place a, place b, place c");
        play_moves(match,
                   "place a, place b, place b, place b, place b, place c, turns 1, reinforce a");
        play_on(match);
        CHECK_MESSAGE(moves_of(match).back() == "reinforce c", bot);
    }
}

TEST_CASE("expert beats the simple bots over both seats") {
    for (const char* rival : {"random", "even", "mirror", "greedy"}) {
        CHECK_MESSAGE(first_wins({"expert:samples=64", rival}, 30) >
                          first_wins({rival, "expert:samples=64"}, 30),
                      rival);
    }
    CHECK(first_wins({"expert:assume=classic,samples=64", "classic"}, 150) > 0.85);
    CHECK(first_wins({"mcts:iterations=200", "classic"}, 60) > 0.7);
}

TEST_CASE("expert varies its opening, and believes what it is told to assume") {
    std::set<std::string> openings;
    for (int seed = 0; seed < 10; ++seed) {
        const Match match = played(setup_of({"expert"}, seed), {.steps = 10});
        Names moves = moves_of(match);
        std::ranges::sort(moves);
        openings.insert(join(moves));
    }
    CHECK(openings.size() >= 3);

    Match match = played(setup_of({"expert:assume=classic,samples=2000"}, 1), {.turn = 0});
    play_on(match, {.steps = 1});
    const std::vector<Belief>& beliefs = match.node(match.cursor()).step.why->beliefs;
    REQUIRE(beliefs.size() == 7);
    CHECK(beliefs[0].field == "second.opening.leaf");
    for (const double chance : beliefs[0].chances) CHECK(std::abs(chance - 1.0 / 11) < 0.025);
    CHECK(beliefs[5].field == "second.base");
    CHECK(beliefs[6].lowest == 10);
    CHECK(beliefs[6].chances.size() == 16);
}
