#include "engine/lab/openings.h"

#include <nlohmann/json.hpp>

#include "engine/lab/tournament.h"
#include "tests/support/helpers.h"
#include "tests/support/random_rules.h"

using namespace borough;
using namespace borough::test;

namespace {

Openings sheet_of(const std::string& text) {
    return parse_openings(*game_with({}), text);
}

Names entrants(const Openings& sheet) {
    return names_of(sheet.entries, &Opening::name);
}

const std::string kHeadings = "Name,Leaf,Sand,Cloud,Stone,Mist,Notes\n";

}  // namespace

TEST_CASE("openings that stray quotes have swallowed are pointed out") {
    for (const char* rows :
         {"B,2,2,2,2,2,\"\nC,6,4,0,0,0,\"\n", "B,2,2,2,2,2,\"level\nC,6,4,0,0,0,6\" tall\n",
          "\"Big Al,2,2,2,2,2\n\"Zed\",6,4,0,0,0\n"}) {
        const Openings sheet = sheet_of(kHeadings + rows);
        REQUIRE(sheet.doubts.size() == 1);
        CHECK_SAYS(sheet.doubts[0], "line 2: a quoted cell holds what looks like an opening");
    }
    CHECK(sheet_of(kHeadings + "B,2,2,2,2,2,\"one, two,\na, b, c, d, e, f\"").doubts.empty());
}

TEST_CASE("numbers past the last heading are pointed out once") {
    const Openings sheet =
        sheet_of("Leaf,Sand,Cloud,Stone,Mist\n2,2,2,2,2,ok\n2,2,2,2,2,5\n2,2,2,2,2,5");
    CHECK(sheet.entries.size() == 3);
    CHECK(sheet.doubts == Names{"line 3: numbers past the last heading are not read"});
}

TEST_CASE("a later header takes over") {
    const Openings sheet = sheet_of(kHeadings + "A,10\nMist,Stone,Cloud,Sand,Leaf,Name\n10,,,,,B");
    CHECK(sheet.skipped.empty());
    CHECK(entrants(sheet) == Names{"A", "B"});
    CHECK(sheet.entries[1].numbers == Integers{0, 0, 0, 0, 10});
}

TEST_CASE("headings may be wrapped or come from a form, and the surest one names the entrants") {
    CHECK(entrants(sheet_of("Your name,\"Leaf\nVillage\",Men [Sand],Cloud,Stone,Mist\nA,10")) ==
          Names{"A"});
    CHECK(entrants(sheet_of("Author," + kHeadings + "x,A,10\nx,B,10\nx,B,10")) ==
          Names{"A", "B (line 3)", "B (line 4)"});
    CHECK(entrants(sheet_of(kHeadings + "\"Big\nAl\",10")) == Names{"Big Al"});
    CHECK_SAYS(sheet_of(kHeadings + std::string(201, 'x') + ",10").skipped.at(0), "limit of 200");
}

TEST_CASE("a header that falls short is named with its line and any slip") {
    CHECK_REFUSED(sheet_of("June\nLeaf,Sand,Clod,Stone,Mist"),
                  "line 2: the header has no column for Cloud Village. Is 'Clod' a slip");
    CHECK_REFUSED(sheet_of("1,2,3"), "none of the first 50 rows");
}

TEST_CASE("a field is rated only once all its pairs have met") {
    const Tournament tournament{setup_of({}, 1), {{"even"}, {"classic"}, {"random"}}, {}, 4};
    Crosstable table;
    table.add(3, 0, 1, {3, 0, 1});
    table.add(3, 0, 2, {4, 0, 0});
    CHECK(tournament_json(tournament, table)["standings"][0]["elo"].is_null());
    CHECK(standings_table(tournament, standings(table)).rows[0][5].stored.empty());
    table.add(3, 1, 2, {4, 0, 0});
    CHECK(tournament_json(tournament, table)["standings"][0]["elo"] > 0);
}

TEST_CASE("the kernel plays a spreadsheet's tournament as the general path does") {
    Rng rng(5);
    const GameKind& kind = find_game("borough");
    for (int set = 0; set < 60; ++set) {
        Settings settings = random_rules(kind, rng, 6)->settings();
        if (set % 5 != 0) settings["handicap"] = settings["scouts"] = settings["marches"] = 0;
        const auto game = kind.make(settings);
        const BotChoice pattern = kind.balance.random_strategy(*game, rng);
        const std::array<PlayerSpec, 4> bots{
            {{"classic"}, {"random"}, {"even"}, {pattern.name, pattern.options}}};
        Tournament tournament{{.game = game, .seed = rng.next()}, {bots[set % 4]}, {}, 21};
        if (set % 7 == 0) tournament.setup.turns = rng.below(40);
        for (int line = 0; line < 4; ++line) {
            const auto numbers =
                std::get<Integers>(kind.balance.random_strategy(*game, rng).options.at("opening"));
            tournament.openings.entries.push_back(
                {line, "", numbers, kind.balance.opening_moves(*game, numbers)});
        }
        INFO(rules_toml(*game), bots[set % 4].text());
        const Json quick = tournament_json(tournament, play_tournament(tournament, {1}));
        tournament.use_kernel = false;
        CHECK(quick == tournament_json(tournament, play_tournament(tournament, {1})));
    }
}
