#include <fmt/ranges.h>

#include "engine/lab/openings.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

/// "Al 6 4 0, Bo 1 2 7", with nothing skipped.
std::string entries_in(const std::string& text,
                       const std::string& boroughs = "Leaf Village, Sand Village, Mist Village") {
    INFO(text);
    const Openings sheet = parse_openings(*game_with({"boroughs=" + boroughs}), text);
    CHECK(join(sheet.skipped) == "");
    Names entries;
    for (const Opening& entry : sheet.entries)
        entries.push_back(fmt::format("{} {}", entry.name, fmt::join(entry.numbers, " ")));
    return join(entries);
}

}  // namespace

TEST_CASE("a heading need only speak of its borough") {
    for (const char* header :
         {"Your name?,Men for Sand Village?,Men for Leaf Village?,Men for Mist Village?",
          "Nickname,1. Sand,2) Leaf,Q3: MIST (0-10)", "name,sand_men,leaf_men,mist_men",
          "Player,Leaf/Sand/Mist - Sand,Leaf/Sand/Mist - Leaf,Leaf/Sand/Mist - Mist",
          "Entries for Leaf, Sand, Mist\nName,To Sand,To Leaf,To Mist"})
        CHECK(entries_in(header + std::string("\nAl,4,6,0")) == "Al 6 4 0");
    CHECK(entries_in("Why Leaf Village?,In Leaf,In Sand,In Mist,Name\nluck,6,4,0,Al") ==
          "Al 6 4 0");
    CHECK(entries_in("Name,1. Castle 10,2. Castle 1\nAl,3,7", "Castle 1, Castle 10") == "Al 7 3");
    CHECK(entries_in("Name,In North East,In North\nAl,3,7", "North, North East") == "Al 7 3");
    CHECK(entries_in("Name,大阪の兵,東京の兵\nAl,3,7", "東京, 大阪") == "Al 7 3");
    CHECK_REFUSED(entries_in("Leaf now,Leaf later,In Sand,In Mist\n6,1,4,0"), "heads two columns");
}

TEST_CASE("a heading may differ in its article, apostrophe and accents") {
    CHECK(entries_in("Name,E\u0301VRY,Queen's Park,Mill\nAl,1,2,7",
                     "The Mill, Queen’s Park, Évry") == "Al 7 2 1");
}

TEST_CASE("an empty column of names gives way to the next") {
    CHECK(entries_in("Name,Player,Leaf,Sand,Mist\n,Al,6,4,0\nBo,x,1,2,7") == "Al 6 4 0, Bo 1 2 7");
}

TEST_CASE("a list needs no header") {
    for (const char* line :
         {"6,4,0", "[6, 4, 0]", "[[6,4,0],", "(6 4 0)", "6\t4\t", "6;4,0;0", "6 4 0", "6-4-0",
          "6+4+0", "\"6,4,0\"", "6,4,0,,", "６,４,０", "[6,4,0]]"})
        CHECK(entries_in(line) == "line 1 6 4 0");
    for (const char* line :
         {"Al 2,6,4,0", "Al 2: [6, 4, 0]", "Al 2\t6\t4\t0", "Al 2,\"6,4,0\"", "Al 2: 6-4-0",
          "6,4,0,Al 2", "[6, 4, 0],Al 2", "My list\n\n7,Al 2,6,4,0"})
        CHECK(entries_in(line) == "Al 2 6 4 0");
    CHECK(entries_in("[0,4,6],\nMon 10:00,6,4,\nAl (2),6,4,0") ==
          "line 1 0 4 6, Mon 10:00 6 4 0, Al (2) 6 4 0");
    for (const char* line : {"[0,6,4,0]", "[6,4,0,7]"})
        CHECK_REFUSED(entries_in(line), "only 3 numbers on each line");
    const Openings sheet = parse_openings(*game_with(), "2,2,2,2\n2,2,2,2,2\nsoon\n9,9,9,9,9");
    CHECK(sheet.entries.size() == 1);
    CHECK(sheet.skipped.size() == 3);
    CHECK_SAYS(sheet.doubts.at(0), "in the order Leaf Village, Sand Village");
}

TEST_CASE("numbers under a header that is not understood are not taken in order") {
    CHECK_REFUSED(entries_in("Mist,Snad,Leaf\n6,4,0"), "Is 'Snad' a slip");
    CHECK_REFUSED(entries_in("C,B,A\n6,4,0"), "none of the first 50 rows");
    CHECK_REFUSED(entries_in("Mist Sand Leaf\n6 4 0"), "none of the first 50 rows");
    CHECK_REFUSED(entries_in("[[6,4,0],[1,2,7]]"), "none of the first 50 rows");
}
