#include "engine/lab/batch.h"

#include "engine/lab/statistics.h"
#include "engine/lab/table.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("threads never change a result, and parts add up to the whole") {
    Batch batch{setup_of({"greedy", "random"}, 6, {"tie_winner=draw"}), 20'011};
    const Tally whole = simulate(batch, {.threads = 1});
    CHECK(whole.wins[0] + whole.wins[1] + whole.no_winner == 20'011);
    CHECK(whole.no_winner > 0);
    CHECK(simulate(batch, {.threads = 5}) == whole);
    batch.games = 11;
    Tally parts = simulate(batch);
    batch.setup.index = 11;
    batch.games = 20'000;
    parts += simulate(batch);
    CHECK(parts == whole);
}

TEST_CASE("a batch can be stopped, and passes on a worker's error") {
    std::stop_source source;
    const Execution execution{2, source.get_token(), [&](auto, auto) { source.request_stop(); }};
    CHECK_THROWS_AS(simulate({setup_of({}, 1), kMostGames}, execution), Cancelled);
    CHECK_REFUSED(simulate({setup_of({"human"}, 1), 10}), "not a human");
}

TEST_CASE("Wilson intervals, also at the edges") {
    const Interval half = wilson_interval(50, 100);
    CHECK(half.low == doctest::Approx(0.40383));
    CHECK(half.high == doctest::Approx(0.59617));
    CHECK(wilson_interval(10, 10).low == doctest::Approx(0.72247));
    CHECK(wilson_interval(10, 10).high == 1);
    CHECK(wilson_interval(0, 10).low == 0);
    CHECK(wilson_interval(0, 0).high == 1);
    CHECK(rate(0, 0) == 0);
}

TEST_CASE("a table's text stays text in a spreadsheet") {
    const Table table{
        {"Name", "Score"},
        {{"=1+1", Cell::number(-2.5, 1)}, {"a, \"b\"", Cell::count(1234)}, {"-x", "@y"}}};
    CHECK(table.csv() == "Name,Score\n'=1+1,-2.5\n\"a, \"\"b\"\"\",1234\n'-x,'@y\n");
    CHECK(table.text() == "Name    Score\n=1+1     -2.5\na, \"b\"  1,234\n-x         @y\n");
}
