#include "engine/games/borough/game.h"
#include "engine/match/condition.h"
#include "engine/match/replay.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

battle::Rules rules_named(const Names& boroughs) {
    return battle::Rules({{"boroughs", boroughs}});
}

}  // namespace

TEST_CASE("a short name leaves out an article, and the key stays as files have it") {
    const battle::Rules rules = rules_named({"The Docks", "King’s Cross", "Old Town", "La Paz"});
    CHECK(rules.keys == Names{"the", "king’s", "old", "la"});
    CHECK(rules.short_names == Names{"Docks", "King’s", "Old Town", "La Paz"});
    CHECK(rules.short_keys == Names{"docks", "king’s", "old-town", "la-paz"});
    for (const char* text : {"the", "Docks", "THE DOCKS", "the-docks"})
        CHECK(rules.find_borough(text) == 0);
    CHECK(rules.find_borough("king's cross") == 1);

    const battle::Rules two = rules_named({"The Docks", "The Mill Pond", "The Mill Lane"});
    CHECK(two.keys == Names{"the-docks", "the-mill-pond", "the-mill-lane"});
    CHECK(two.short_names == Names{"Docks", "Mill Pond", "Mill Lane"});
    CHECK_REFUSED(two.find_borough("the"), "choose from docks, mill-pond, mill-lane");
}

TEST_CASE("a short key never takes another borough's key") {
    const battle::Rules rules = rules_named({"The Docks", "Docks Road"});
    CHECK(rules.short_keys == Names{"the-docks", "docks"});
    CHECK(rules.find_borough("docks") == 1);
}

TEST_CASE("names that match each other are still told apart, and wide ones still fit") {
    const battle::Rules rules = rules_named({"Évry", "E\u0301vry", "İzmir", "Ạp", "Créteil"});
    CHECK(rules.keys == Names{"évry", "e\u0301vry", "İzmir", "Ạp", "créteil"});
    for (int borough = 0; borough < rules.count; ++borough)
        CHECK(rules.find_borough(rules.keys[borough]) == borough);
    CHECK(rules.find_borough("izmir") == 2);
    CHECK(rules.find_borough("ạp") == 3);
    CHECK(rules.find_borough("Creteil") == 4);
    CHECK_REFUSED(rules.find_borough("evry"), "unknown borough");
    CHECK(rules_named({join(Names(60, "東"), ""), "B"}).count == 2);
}

TEST_CASE("either key works in patterns, fields and conditions, and the stored one is written") {
    const Match match = played(setup_of(
        {"pattern:opening=10+0+0,base=Docks,cycle=the", "pattern:base=king's,cycle=E\u0301VRY"}, 1,
        {"boroughs=[The Docks, King’s Cross, Évry]"}));
    CHECK(field_of(match, "first.opening.docks") == "10");
    CHECK(field_of(match, "first.opening.the") == "10");
    CHECK(field_of(match, "first.base") == "the");
    CHECK_SAYS(replay_text(match), "reinforce the");
    CHECK(match.game().words(match.game().parse_move("reinforce docks")).brief == "Docks");
    for (const char* text :
         {"first.base == docks and first.base == the", "first.opening.Docks == 10",
          "second.base == king's and first.army.king's == 0", "second.base == “KING'S”",
          "first.base=='the'and'second.reinforced.e\u0301vry' > 0"}) {
        Watcher watcher(match.game(), Condition(match.game(), text), kAllSeeing);
        CHECK_MESSAGE(watcher.begin(match.state()), text);
    }
}
