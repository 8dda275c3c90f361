#include "tools/cli/pace.h"

#include <doctest/doctest.h>

TEST_CASE("the time left follows from the pace of the present stage alone") {
    borough::cli::Pace pace;
    pace.note(10, 200, 30);
    CHECK(pace.words() == "10 of 200 (5%)");
    pace.note(50, 200, 34);
    CHECK(pace.words() == "50 of 200 (25%), about 15 s left");

    pace.note(1000, 60'000, 100);
    pace.note(6000, 60'000, 101);
    CHECK(pace.words() == "6,000 of 60,000 (10%), about 11 s left in this stage");

    pace.note(0, 60'000, 200);
    pace.note(30'000, 60'000, 202);
    CHECK(pace.words() == "30,000 of 60,000 (50%), about 2 s left in this stage");
}
