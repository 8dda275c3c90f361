#include <cmath>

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
