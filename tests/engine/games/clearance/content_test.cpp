#include "tests/engine/games/clearance/stories.h"

namespace clearance_tests {

using namespace borough;
using namespace borough::test;

namespace {

std::string flaws_in(const std::string& story, const Settings& settings = {}) {
    return flaw_lines(match_of(story, settings).game());
}

}  // namespace

TEST_CASE("a mistake in a story is refused with its line and cause") {
    const std::vector<std::array<std::string, 3>> cases{
        {"id = \"door\"", "id = \"hall\"", "line 13: the node 'hall' is there twice"},
        {"credits = 30", "credit = 30", "line 16: unknown counter or flag 'credit'"},
        {"chance = 30", "chance = 100", "line 17: chance"},
        {"chance = 30, ", "", "line 17: fail_to needs a chance"},
        {"weight = 3", "weight = 0", "line 22: weight"},
        {"text = \"A maze.\"", "text = \"A maze.\"\nscene = \"celar\"", "line 22: unknown scene"},
        {"text = \"A door.\"", "text = \"A door.\"\nending = \"win\"", "line 17: an ending can"},
        {"text = \"A door.\"", "text = \"A door.\"\ndraw = { to = \"home\" }",
         "line 15: a node has"},
        {"text = \"A door.\"", "text = \"A door.\"\npoints = 5", "line 15: only an ending"},
        {"text = \"Wander\"", "id = \"walk\", text = \"W\"", "line 11: the choice 'walk' is there"},
        {"\"Wander\", to = \"maze\"", "\"Wander\"", "line 11: choice lacks the key 'to'"},
        {"credits = \"broke\"", "credits = \"home\"", "line 2: out_of_credits must name a node"},
        {"out_of_credits = \"broke\"", "start = \"hal\"", "line 2: unknown node 'hal'"},
        {"out_of_credits = \"broke\"", "start = \"home\"", "line 2: the story cannot start at"}};
    for (const auto& mistake : cases)
        CHECK_REFUSED(match_of(errand_with(mistake[0], mistake[1])), mistake[2]);

    std::string many = "choice = [";
    for (int count = 0; count < 9; ++count) many += R"({ text = "More", to = "cell" },)";
    CHECK_REFUSED(match_of(errand_with("choice = [", many)), "line 7: choice has 13 items");
}

TEST_CASE("a story may have up to 5,000 nodes") {
    const Match match = played(match_of(plain_story(5000)).setup());
    CHECK(match.game().outcome(match.state()).winner == 0);
    CHECK_REFUSED(match_of(plain_story(5001)), "5,001 items");
}

TEST_CASE("a story's lines are joined, and a blank one starts a paragraph") {
    const Match match = match_of(errand_with("\"A hall.\"", "'''\n  One\n  two.\n\n  Three.'''"));
    CHECK_SAYS(match.game().describe(match.state(), 0), "Hall\nOne two.\nThree.\n");
}

TEST_CASE("broken links and the nodes that they cut off are flaws") {
    CHECK(flaws_in(kErrand) == "");
    CHECK(flaws_in(errand_with("to = \"maze\" }", "to = \"maize\" }")) ==
          "11: broken link: 'hall' leads to 'maize', which is no node: did you mean 'maze'?\n"
          "19: unreachable node: no links lead from the start to 'maze'");
    CHECK_SAYS(flaws_in(errand_with("fail_to = \"door\"", "fail_to = \"x\"")), "17: broken link");
    CHECK_SAYS(flaws_in(errand_with("= \"broke\"", "= \"x\"")), "2: broken link: out_of_credits");
}

TEST_CASE("a dead end is a flaw, also where only some plays find every choice hidden") {
    CHECK(flaws_in(errand_with("draw = [", "# ")) ==
          "19: dead end: 'maze' is no ending, and has no choice that leads on");
    const std::string story = errand_with(R"({ text = "Give up", to = "cell" })", "");
    CHECK(flaws_in(story) == "");
    CHECK(flaws_in(story, {{"credits", 45}}) ==
          "12: dead end: a play can reach 'door' with every choice hidden: 'home' (needs at least "
          "30 credits, and has 25), 'kick' (needs the flag key clear)\n"
          "16: unused choice: no play meets what 'home' of 'door' requires");
}

TEST_CASE("an ending is a flaw if no play has the credits, clones or flags to reach it") {
    const auto gated = [](const std::string& needs) {
        return flaws_in(errand_with(R"("Give up", to = "cell")",
                                    R"("Give up", to = "prize", requires = )" + needs) +
                        "[[node]]\nid = \"prize\"\ntext = \"Yes.\"\nending = \"win\"");
    };
    const std::string flaw = "35: unreachable ending: no play has";
    CHECK(gated("{ key = true, credits = 40 }") == "");
    CHECK_SAYS(gated("{ key = true, credits = 41 }"), flaw);
    CHECK_SAYS(gated("{ clones = 4 }"), flaw);
    CHECK_SAYS(flaws_in(kErrand, {{"credits", 501}}), "31: unreachable ending");
    CHECK_SAYS(flaws_in(errand_with("\"win\"", "\"loss\"")), "4: no way to win");
}

TEST_CASE("a search that gave up says so, and calls nothing unreachable") {
    const std::string flaws =
        flaws_in(replaced(long_story(60), "choice = [",
                          R"(choice = [{ text = "?", to = "prize", requires = { clones = 9 } },)") +
                 "[[node]]\nid = \"prize\"\ntext = \"Yes.\"\nending = \"win\"");
    CHECK_SAYS(flaws, "not fully checked: the search gave up after");
    CHECK_SAYS(flaws, "doubtful ending");
    CHECK(flaws.find("unreachable ending") == std::string::npos);
}

}  // namespace clearance_tests
