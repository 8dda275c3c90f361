#include "engine/core/text.h"

#include "tests/support/helpers.h"

using namespace borough;

TEST_CASE("whole numbers are read as people write them") {
    CHECK(to_integer(" 3 ") == 3);
    CHECK(to_integer("+3") == 3);
    CHECK(to_integer("-3.0") == -3);
    for (const char* text : {"", "3.5", "3x", "1e3", "+-3", "1.000", "99999999999999999999", "."}) {
        CHECK_MESSAGE(!to_integer(text), text);
    }
}

TEST_CASE("a seed takes all 64 bits and nothing else") {
    CHECK(parse_unsigned("seed", "18446744073709551615") == UINT64_MAX);
    for (const char* text : {"18446744073709551616", "-1", "abc", "1.5", ""}) {
        CHECK_REFUSED(parse_unsigned("seed", text), "seed must be a whole number");
    }
}

TEST_CASE("a misspelt name gets the nearest, and a far one gets the list") {
    const Names names{"classic", "greedy"};
    CHECK(find_name("bot", " Greedy", names) == 1);
    CHECK_REFUSED(find_name("bot", "gredy", names), "did you mean 'greedy'?");
    CHECK_REFUSED(find_name("bot", "x", names), "'x': choose from classic, greedy");
}

TEST_CASE("quoted input cannot flood or garble a message") {
    CHECK(in_quotes(std::string(1000, 'x')).size() < 100);
    CHECK(in_quotes("a\033[2J\xFF") == "'a?[2J?'");
    CHECK(lower_case("RÍO ×") == "río ×");
    CHECK(lower_case("ŁÓDŹ łź ŸȘ МОСКВА ЁҐ ΑΘΉΝΑ €\xC3") == "łódź łź ÿș москва ёґ αθήνα €\xC3");
}
