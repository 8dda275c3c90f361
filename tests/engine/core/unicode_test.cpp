#include "engine/core/unicode.h"

#include "engine/core/pasted.h"
#include "tests/support/helpers.h"

using namespace borough;

TEST_CASE("names match whatever their case, composition or apostrophe") {
    for (const auto& [one, other] :
         std::vector<std::pair<std::string, std::string>>{{"Évry", "E\u0301VRY"},
                                                          {"King’s", "KING'S"},
                                                          {"King´s", "king`s"},
                                                          {"Straße", "STRASSE"},
                                                          {"ΟΔΟΣ", "οδος"},
                                                          {"İzmir", "I\u0307ZMIR"},
                                                          {"Ạp\u00A0Bắc", "ạp bắc"}})
        CHECK(match_form(one) == match_form(other));
    CHECK(match_form("Évry") != match_form("Evry"));
    CHECK(find_name("town", "STRASSE", Names{"Straße", "Strasse"}) == 1);
    CHECK(plain_words("1. King’s Créteil_東京?") == Names{"1", "kings", "creteil", "東", "京"});
}

TEST_CASE("width counts a terminal's columns, and limits count characters") {
    CHECK(text_width("東京") == 4);
    CHECK(text_width("E\u0301vry") == 4);
    CHECK(count_characters("東京") == 2);
    CHECK(is_utf8("é€😀"));
    for (const char* broken : {"\xC3", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"})
        CHECK_FALSE(is_utf8(broken));
}

TEST_CASE("what would steer a terminal is written out") {
    CHECK(printable("a\033[2J\a\r\x7F\u009B") == R"(a\u001b[2J\u0007\u000d\u007f\u009b)");
    CHECK(printable("\u202Ea\u202C\u2066b\u2069") == R"(\u202ea\u202c\u2066b\u2069)");
    CHECK(printable("\x9B") == "\uFFFD");
    CHECK(printable("é\t東京\nשלום") == "é\t東京\nשלום");
}

TEST_CASE("pasted cells are told from a typed list") {
    CHECK(typed_items("6\t\t4,0\t\r\n", ",") == Names{"6", "0", "4.0", "0"});
    CHECK(typed_items("Leaf, North\r\nR+D\r\n\r\n", "+,") == Names{"Leaf, North", "R+D"});
    CHECK(typed_items("Leaf,\n\tSand", "+,") == Names{"Leaf", "Sand"});
    CHECK(pasted_cells("\t\n").empty());
}

TEST_CASE("a drawn seed has at most 15 digits") {
    for (int draw = 0; draw < 100; ++draw) CHECK(std::to_string(fresh_seed()).size() <= 15);
}
