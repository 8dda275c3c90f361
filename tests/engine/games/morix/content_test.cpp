#include <set>

#include "engine/games/morix/smart.h"
#include "tests/engine/games/morix/colony.h"

namespace morix_tests {
namespace {

const std::string kLeast = R"(game = "morix"
start = { colonists = 1 }
rank = [{ id = "boss" }]
stage = [{ id = "only" }]
repute = [{ id = "plain" }]
[[ending]]
id = "late"
when = "time"
)";

std::string flaws_in(const std::string& more) {
    return flaw_lines(*morix_kind().make({{"content", kLeast + more}}));
}

Match smart_game(const std::string& content, std::uint64_t seed) {
    return played({morix_kind().make({{"content", content}}), {{"smart"}}, seed});
}

}  // namespace

TEST_CASE("Morix: a mistake in the content is reported with its line and cause") {
    const std::string event = "[[event]]\nid = 'e'\ntext = 'Hi'\n[[event.choice]]\nid = 'c'\n";
    const std::string building = "[[building]]\nid = 'hut'\n";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {building + "cost = { orr = 2 }", "line 11: unknown counter or flag 'orr'"},
        {building + "cost = { ore = -2 }", "line 11: a cost must be an amount above 0"},
        {building + "shape = 'blob'", "line 11: unknown shape 'blob'"},
        {building + "effects = { hut = false }", "line 11: only an event can give or take"},
        {building + "effects = { defence = 2 }", "line 11: the rules work out 'defence'"},
        {building + "text = 'Hail {rnak}'", "line 11: unknown placeholder 'rnak'"},
        {building + "text = 'Hail {rank'", "line 11: a { has no }"},
        {"[[building]]\nid = 'ore'", "line 10: the counter or flag 'ore' is there twice"},
        {event + "cost = { ore = 1 }", "line 9: the event 'e' needs one choice with no cost"},
        {event + "success = { ore = 1 }", "line 14: success needs a chance"},
        {event + "chance = 5\nhelped_by = { boss = true }", "line 15: helped_by takes counters"},
        {"[[ending]]\nid = 'b'\nwhen = 'time'", "line 9: only one ending"},
        {"[crews]\nmine = 2", "line 9: the crews have 2 colonists"}};
    for (const auto& mistake : mistakes)
        CHECK_REFUSED(morix_kind().make({{"content", kLeast + mistake.first}}), mistake.second);
    CHECK_REFUSED(morix_kind().make({{"content", replaced(kLeast, "time", "met")}}),
                  "so that every game ends");
    CHECK_REFUSED(morix_kind().make(
                      {{"content", replaced(kLeast, "\"plain\"", "'a', address = '{address}'")}}),
                  "line 5: unknown placeholder");
}

TEST_CASE("Morix: flaws name what no play can reach, and the built-in content has none") {
    CHECK(flaws_of(*morix_kind().make()).empty());
    CHECK(Trial().game().content().events.size() >= 30);
    CHECK(flaws_in("") == "6: no ending is a win");
    CHECK_SAYS(flaws_in("[[building]]\nid = 'hut'\noffered = true"), "9: no event offers 'hut'");
    CHECK_SAYS(flaws_in("[[event]]\nid = 'e'\ntext = 'Hi'\nchoice = [{ id = 'c' }]"),
               "9: no play meets a requirement of the event 'e': open to visitors");
    CHECK_SAYS(flaws_in("[[building]]\nid = 'hut'\nrequires = { ore = 5 }\nunless = { ore = 5 }"),
               "building 'hut': under 5 ore");
    CHECK_SAYS(flaws_in("[flags]\nidle = 'idle'"), "10: nothing requires the flag 'idle'");
    CHECK_SAYS(flaws_in("[[ending]]\nid = 'soon'"), "9: the ending 'soon' is met at the start");
}

TEST_CASE("Morix: a capital in a placeholder gives a capital, also to a word with a full stop") {
    const Trial trial(
        Settings{{"content",
                  replaced(kLeast, "\"plain\"", "'a', address = 'dr. {rank}', text = 'hello.'")}});
    CHECK(morix::spoken(trial.game().content(), trial.state().colony,
                        "{Greeting} {Address}, {address}") == "Hello. Dr. Boss, dr. Boss");
}

TEST_CASE("Morix: the least content makes a game that ends") {
    CHECK(field_of(smart_game(kLeast, 1), "ending") == "late");
}

TEST_CASE("Morix: smart wins both ways, explains itself, and far outplays random") {
    std::multiset<std::string> endings;
    int lucky = 0;
    const auto game = morix_kind().make();
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        endings.insert(field_of(played({game, {{"smart"}}, seed}), "ending"));
        lucky += game->outcome(played({game, {{"random"}}, seed}).state()).winner == 0 ? 1 : 0;
    }
    CHECK(endings.count("court") >= 4);
    CHECK(endings.count("corsair") >= 4);
    CHECK(endings.count("court") + endings.count("corsair") >= 26);
    CHECK(lucky <= 2);

    const auto& typed = typed_game<morix::Morix>(*game);
    const Match match = played({game, {{"smart"}}, 1});
    for (const Node& node : match.nodes()) {
        if (game->actor(node.state) != 0) continue;
        Explanation why;
        Decision decision{.rng = Rng(), .why = &why};
        const Move move =
            morix::SmartBot::choose(typed, {StateRef(node.state).as<morix::Morix>()}, decision);
        CHECK_FALSE(why.note.empty());
        CHECK(std::ranges::count(why.candidates, move, &Candidate::move) == 1);
    }
}

TEST_CASE("Morix: smart judges a modder's additions by their effects") {
    const Match match = smart_game(content_with(R"(
[[counter]]
id = "curse"
[[ending]]
id = "cursed"
requires = { curse = 1 }
[[building]]
id = "mint"
cost = { ore = 4 }
effects = { income = 10 }
[[building]]
id = "folly"
cost = { ore = 4 }
effects = { upkeep = 3 }
[[event]]
id = "idol"
home = true
weight = 100
text = "Take it."
choice = [{ id = "take", effects = { credits = 90, curse = 1 } }, { id = "leave" }]
)"),
                                   1);
    CHECK(field_of(match, "seen.idol") != "0");
    CHECK(field_of(match, "counter.curse") == "0");
    CHECK(field_of(match, "built.mint") + field_of(match, "built.folly") == "10");
}

}  // namespace morix_tests
