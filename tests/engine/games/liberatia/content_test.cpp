#include "tests/engine/games/liberatia/table.h"

namespace liberatia_tests {
namespace {

std::string mistake(std::string_view from, std::string_view to) {
    return error_of([&] { make({}, replaced(kPlainContent, from, to)); });
}

std::string flaws_in(const std::string& content) {
    return flaw_lines(*make({}, content));
}

}  // namespace

TEST_CASE("a mistake in Liberatia's content is reported with its line and cause") {
    CHECK_SAYS(mistake("\"recruit\"", "\"recriut\""), "line 18: unknown kind 'recriut'");
    CHECK_SAYS(mistake("chance = 60", "chance = 160"), "line 19: chance");
    CHECK_SAYS(mistake("risk = 3", "rsik = 3"), "line 39: unknown key 'rsik'");
    CHECK_SAYS(mistake("{count} join", "{cuont} join"), "line 21: a headline can fill in");
    CHECK_SAYS(mistake("id = \"mock\"", "id = \"talk\""),
               "line 23: the action 'talk' is there twice");
    CHECK_SAYS(mistake("cash = 2", "followers = 2"), "line 9: the game keeps 'followers' itself");
    CHECK_SAYS(mistake("cash = 2", "bob = true"), "line 9: the game keeps 'bob' itself");
    CHECK_SAYS(mistake("cash = 1", "cash = -1"), "line 28: a cost is 1 or more");
    CHECK_SAYS(mistake("overlord = \"ann\"", "overlord = \"anne\""), "line 56: unknown overlord");
    CHECK_SAYS(mistake("\"raid\"\nkind = \"remove\"", "\"raid\"\nkind = \"depose\""),
               "line 55: the regime can only");
    CHECK_SAYS(mistake("dossier = \"one\"", "dossier = []"), "line 12: dossier has 0 items");
}

TEST_CASE("content that could leave no move, or has too much, is refused") {
    const std::string least =
        "[[overlord]]\nid = 'a'\ndossier = 'x'\n[[answer]]\nid = 'b'\nkind = "
        "'recruit'\n[[action]]\nid = 'c'\n";
    CHECK_REFUSED(make({}, least + "kind = 'investigate'"),
                  "line 7: the player could be left with no move");
    CHECK(played({make({}, least + "kind = 'depose'"), {{"smart"}}, 1}).over());
    std::string crowded = kPlainContent;
    for (const char* id : {"d", "e", "f", "g"})
        crowded += std::string("[[overlord]]\ndossier = 'x'\nid = '") + id + "'\n";
    CHECK_REFUSED(make({}, crowded), "overlord has 7 items, and must have from 1 to 6");
}

TEST_CASE("a designer can add an action and an overlord, who must fall too") {
    const std::string content =
        std::string(built_in_content("liberatia")) +
        "[[overlord]]\nid = 'mudge'\ndossier = 'x'\n[[action]]\nid = 'shove'\nkind = 'depose'\n";
    Match match({make({}, content), {{"smart"}}, 1});
    for (const std::string overlord : {"thrupp", "skim", "fibb"})
        play_moves(match,
                   "bonus depose, plan parade, try shove " + overlord + ", success, failure");
    CHECK_FALSE(match.over());
    play_moves(match, "bonus depose, plan parade, try shove mudge, success");
    CHECK(field_of(match, "ending") == "liberated");
}

TEST_CASE("flaws name actions that cannot or should not be taken, and sides that cannot win") {
    CHECK(flaws_in(std::string(built_in_content("liberatia"))) == "");
    CHECK(flaws_in(kPlainContent) == "");
    const auto with = [](std::string_view from, std::string_view to) {
        return flaws_in(replaced(kPlainContent, from, to));
    };
    CHECK(with("effects = { press = true }", "") ==
          "40: 'Print' can never be taken: nothing can meet its requirement (has a press)");
    CHECK_SAYS(with("weight = 3", "requires = { deposed = 3 }"), "45: 'Parade' can never be taken");
    CHECK_SAYS(with("weight = 3", "requires = { round = 5 }\nunless = { round = 4 }"),
               "can never be taken");
    CHECK_SAYS(with("magnitude = 20", "magnitude = 9\nchance = 60"),
               "40: 'Print' is never worth taking: 'Talk'");
    CHECK_SAYS(with("magnitude = 10", "magnitude = 0"), "16: 'Talk' moves nobody");
    CHECK_SAYS(with("\"depose\"", "\"remove\""), "nobody can win");
    CHECK_SAYS(with("\"investigate\"", "\"remove\""), "no dossier is read");
    CHECK_SAYS(with("\"recruit\"\nchance = 50", "\"remove\""), "never wins the undecided");
}

}  // namespace liberatia_tests
