#include "engine/lab/sprt.h"

#include <cmath>
#include <numbers>

#include "engine/lab/tournament.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

using PairChances = std::array<double, 5>;

double normalised_elo(const PairChances& chances) {
    double mean = 0;
    double square = 0;
    for (int lead = -2; lead <= 2; ++lead) {
        mean += lead * chances[lead + 2];
        square += lead * lead * chances[lead + 2];
    }
    return mean / std::sqrt(2 * (square - mean * mean)) * 800 / std::numbers::ln10;
}

/// The shape, leaning to one side until its lead is that many normalised Elo.
PairChances leaning(PairChances shape, double elo) {
    while (normalised_elo(shape) < elo) {
        for (const int at : {0, 1}) {
            shape[4 - at] += shape[at] * 1e-4;
            shape[at] -= shape[at] * 1e-4;
        }
    }
    return shape;
}

double share_called_better(const PairChances& chances, SprtBounds bounds, int tests) {
    Rng rng(mix64(7));
    int better = 0;
    for (int done = 0; done < tests; ++done) {
        Sprt test(bounds);
        while (test.verdict() == Sprt::Verdict::Undecided) {
            int lead = -2;
            for (double left = rng.fraction(); lead < 2 && (left -= chances[lead + 2]) >= 0;)
                ++lead;
            test.add(lead);
        }
        better += test.verdict() == Sprt::Verdict::Better ? 1 : 0;
    }
    return static_cast<double>(better) / tests;
}

}  // namespace

TEST_CASE("either verdict of the sequential test is wrong about one time in twenty" *
          doctest::test_suite("slow")) {
    constexpr int kTests = 400;
    const SprtBounds bounds{0, 50};
    // Games with no draws, games with many, and two versions that seldom differ.
    for (const PairChances& even :
         {PairChances{0.2, 0, 0.6, 0, 0.2}, PairChances{0.05, 0.25, 0.4, 0.25, 0.05},
          PairChances{0.02, 0, 0.96, 0, 0.02}}) {
        const double false_yes = share_called_better(even, bounds, kTests);
        const double false_no = 1 - share_called_better(leaning(even, bounds.high), bounds, kTests);

        for (const double wrong : {false_yes, false_no}) CHECK(wrong < kSprtError + 0.03);
        CHECK(false_yes + false_no > 0.03);
    }
}

TEST_CASE("the log-likelihood ratio agrees with what can be worked out by hand") {
    const double deviations = 20 * std::numbers::ln10 / 800 * std::numbers::sqrt2;
    // With nothing but even pairs, the likeliest lead of that size is a rare won pair.
    CHECK(log_likelihood_ratio({0, 0, 1000, 0, 0}, {0, 20}) ==
          doctest::Approx(-1000 * std::log(1 + deviations * deviations)).epsilon(0.01));
    // With many of each kind, the normal approximation holds.
    const PairChances seen{0.18, 0.2, 0.2, 0.2, 0.22};
    const double lead = normalised_elo(seen) / 20 * deviations;
    CHECK(log_likelihood_ratio({1800, 2000, 2000, 2000, 2200}, {0, 20}) ==
          doctest::Approx(10'000 * deviations * (lead - deviations / 2)).epsilon(0.03));
    CHECK(log_likelihood_ratio({50, 0, 0, 0, 0}, {-200, 200}) < -kSprtBound);
    CHECK(log_likelihood_ratio({0, 0, 0, 0, 50}, {-200, 200}) > kSprtBound);
    CHECK_REFUSED(SprtBounds::parse("5,0"), "below the second");
    CHECK_REFUSED(SprtBounds::parse("5"), "two numbers");
    CHECK(SprtBounds::parse("-2.5, 3") == SprtBounds{-2.5, 3});
}

TEST_CASE("a sequential test ends on the same game with any number of threads") {
    const Setup setup = setup_of({"even", "random"}, 3);
    const Tournament pair{setup, setup.players, {}, kMostSprtGames};
    std::vector<Pentanomial> counts;
    for (const int threads : {1, 3}) {
        Sprt test({0, 20});
        Crosstable table;
        play_sprt(pair, {threads}, test, table);
        CHECK(test.verdict() == Sprt::Verdict::Better);
        CHECK(table.totals[0].games() == 2 * test.path().back().pairs);
        CHECK(table.totals[0].wins ==
              play_tournament({setup, setup.players, {}, table.totals[0].games()}).totals[0].wins);
        counts.push_back(test.pairs());
    }
    CHECK(counts[0] == counts[1]);
}
