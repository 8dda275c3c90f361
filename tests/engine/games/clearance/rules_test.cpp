#include <map>

#include "engine/core/game_adapter.h"
#include "engine/games/clearance/game.h"
#include "tests/engine/games/clearance/stories.h"

namespace clearance_tests {

using namespace borough;
using namespace borough::test;

namespace {

std::string offered(const Match& match) {
    Names texts;
    for (const Move move : match.game().legal_moves(match.state()))
        texts.push_back(split(match.game().words(move).text).back());
    return join(texts, " ");
}

std::string odds_of(const Match& match) {
    Names outcomes;
    match.game().odds(match.state()).for_each([&](Move move, double chance) {
        outcomes.push_back(fmt::format("{} {:.2f}", match.game().words(move).text, chance));
    });
    return join(outcomes);
}

Match after(std::string_view moves, const Settings& settings = {}) {
    Match match = match_of(kErrand, settings);
    play_moves(match, moves);
    return match;
}

}  // namespace

TEST_CASE("a choice applies its effects and moves on, and an ending ends the story") {
    Match match = after("choose hall door");
    CHECK(fields_of(match, "node credits flag.key turn seen.hall seen.maze") == "door 40 1 1 1 0");
    CHECK_SAYS(match.game().describe(match.state(), 0), "Sold.\n\nDoor\nA door.");
    play_moves(match, "choose door home");
    CHECK(fields_of(match, "phase ending") == "over home");
    CHECK(match.game().outcome(match.state()).winner == 0);
    CHECK(match.game().outcome(match.state()).scores[0] == 40 + 3 * 25 + 100);

    const Match lost = after("choose hall walk, choose door cell");
    CHECK(lost.game().outcome(lost.state()).winner == kNobody);
    CHECK(fields_of(lost, "ending defeat lost_at") == "cell bad_ending door");
}

TEST_CASE("a choice whose requirement fails is neither shown nor allowed") {
    CHECK(offered(after("choose hall door")) == "home cell");
    CHECK(offered(after("choose hall door", {{"credits", 50}})) == "home cell");
    CHECK(offered(after("choose hall door", {{"credits", 49}})) == "cell");
    Match match = after("choose hall walk");
    CHECK(offered(match) == "kick cell");
    CHECK(match.game().question(match.state()).starts_with("1. Kick it (30%)\n2. Give up\n"));
    CHECK_REFUSED(play_moves(match, "choose door home"), "its requirement is not met");
    CHECK_REFUSED(play_moves(match, "choose hall walk"), "no choice of this node");
    CHECK_REFUSED(play_moves(match, "choose door kik"), "did you mean 'kick'");
    CHECK_REFUSED(play_moves(match, "choose"), "choose NODE CHOICE");
}

TEST_CASE("running out ends the game before the choice leads anywhere") {
    CHECK(fields_of(after("choose hall home"), "defeat node credits seen.home") ==
          "no_credits broke 0 0");
    const Match match = after("choose hall walk, choose door kick, failure", {{"clones", 1}});
    CHECK(match.over());
    CHECK(fields_of(match, "defeat node ending") == "no_clones door (none)");
}

TEST_CASE("a gamble is a roll with a target and effects for each outcome, and luck shifts it") {
    const std::string kick = "choose hall walk, choose door kick";
    CHECK(odds_of(after(kick)) == "success 0.30, failure 0.70");
    CHECK(odds_of(after(kick, {{"luck", 15}})) == "success 0.45, failure 0.55");
    CHECK(odds_of(after(kick, {{"luck", -50}})) == "success 0.01, failure 0.99");
    CHECK(fields_of(after(kick + ", success"), "node clones") == "home 3");
    CHECK(fields_of(after(kick + ", failure"), "node clones") == "door 2");
}

TEST_CASE("a node can lead on by weighted chance") {
    Match match = after("choose hall maze, choose maze on");
    CHECK(odds_of(match) == "draw maze maze 0.75, draw maze cell 0.25");
    CHECK_REFUSED(play_moves(match, "success"), "no outcome of the roll");
    play_moves(match, "draw maze cell");
    CHECK(fields_of(match, "node credits") == "cell 65");
}

TEST_CASE("a loop and a dead end both end the game") {
    const std::string round = ", choose maze on, draw maze maze";
    CHECK_FALSE(after("choose hall maze" + round + round, {{"patience", 2}}).over());
    CHECK(field_of(after("choose hall maze" + round + round + round, {{"patience", 2}}),
                   "defeat") == "circles");
    Match match = match_of(errand_with("draw = [", "# "));
    play_moves(match, "choose hall maze");
    CHECK(fields_of(match, "phase defeat") == "over dead_end");
    CHECK(match_of("[[node]]\nid = \"only\"\ntext = \"Hello.\"").over());
}

TEST_CASE("a broken link loads, and is never offered or drawn") {
    CHECK(offered(match_of(errand_with("to = \"maze\" }", "to = \"maize\" }"))) ==
          "door walk home");
    Match match = match_of(errand_with("to = \"maze\", weight", "to = \"maize\", weight"));
    play_moves(match, "choose hall maze, choose maze on");
    CHECK(odds_of(match) == "draw maze cell 1.00");
}

TEST_CASE("a move's text survives another choice being put before it") {
    Match match = match_of(errand_with("choice = [", R"(choice = [{ text = "New", to = "cell" },
        { text = "Newer", to = "cell" },)"));
    CHECK(offered(match) == "cell cell_2 door walk home maze");
    play_moves(match, "choose hall door, choose door home");
    CHECK(fields_of(match, "ending credits") == "home 40");
}

TEST_CASE("edits move the story and change what is offered") {
    Match match = match_of(kErrand);
    set_field(match, "node", "door");
    set_field(match, "flag.key", "1");
    CHECK(offered(match) == "home cell");
    CHECK_REFUSED(set_field(match, "clones", "0"), "only a choice can take the last");
    set_field(match, "credits", "777");
    play_on(match);
    CHECK(field_of(match, "ending") == "home");
    CHECK_REFUSED(set_field(match, "credits", "5"), "step back");
}

TEST_CASE("smart plans ahead, and explains with exact chances") {
    const Match match = match_of(kErrand);
    const Step step = ask(match, kRoot, *make_player(match.game(), {"smart"}, 0), "smart");
    CHECK(match.game().words(step.move).text == "choose hall door");
    REQUIRE(step.why->candidates.size() == 4);
    CHECK(step.why->candidates[1].value == doctest::Approx(1 - 0.7 * 0.7 * 0.7).epsilon(0.001));
    CHECK(step.why->candidates[3].value == 0);
    Match poor = match_of(kErrand, {{"credits", 49}});
    play_on(poor);
    CHECK(moves_of(poor)[0] == "choose hall walk");
}

TEST_CASE("the built-in story has no flaws, rewards planning, and every node is reached") {
    const auto any = find_game("clearance").make();
    const auto& game = typed_game<clearance::Clearance>(*any);
    CHECK(game.story().size() >= 50);
    CHECK(flaws_of(*any).empty());
    std::bitset<clearance::kMostPages> seen;
    std::map<std::string, int> wins;
    for (const char* bot : {"smart", "random"}) {
        for (std::uint64_t seed = 0; seed < (bot[0] == 's' ? 200U : 1000U); ++seed) {
            const Match match = played({.game = any, .players = {{bot}}, .seed = seed});
            seen |= StateRef(match.state()).as<clearance::Clearance>().seen;
            wins[bot] += any->outcome(match.state()).winner == 0 ? 1 : 0;
        }
    }
    CHECK(seen.count() == game.story().size());
    CHECK(wins["smart"] > 150);
    CHECK(wins["random"] < 200);
}

TEST_CASE("a story too large to search is surveyed within bounds, and smart still wins it") {
    using clearance::Survey;
    Match match = match_of(long_story(400));
    const Survey& survey = typed_game<clearance::Clearance>(match.game()).survey();
    CHECK_FALSE(survey.complete());
    CHECK(survey.positions() <= Survey::kPool + 402 * Survey::kQuota);
    CHECK(flaws_of(match.game()).empty());
    play_on(match);
    CHECK(field_of(match, "ending") == "n400");
}

TEST_CASE("smart keeps its patience for a long story whose short cuts may lead back") {
    for (const bool by_luck : {true, false}) {
        Rng rng(3);
        std::string story = "[flags]\n";
        for (int flag = 0; flag < 40; ++flag) story += fmt::format("f{0} = 'Flag {0}'\n", flag);
        for (int room = 0; room < 400; ++room) {
            const int ahead = std::min(room + 2 + rng.below(12), 400);
            const int back = std::max(room - 1 - rng.below(3), 0);
            const int needed = rng.below(40);
            story += fmt::format(
                "[[node]]\nid = 'n{0}'\ntext = '{0}'\nchoice = [{{ text = 'On', to = 'n{1}' }},\n"
                "{{ text = 'Back', to = 'n{2}', effects = {{ f{3} = true, credits = -1 }} }},\n"
                "{{ text = 'Leap', to = 'n{4}', {5} }}]\n",
                room, room + 1, back, rng.below(40), ahead,
                by_luck ? fmt::format("chance = 60, fail_to = 'n{}'", back)
                        : fmt::format("requires = {{ f{} = true }}", needed));
        }
        Match match = match_of(story + "[[node]]\nid = 'n400'\ntext = 'Out'\nending = 'win'");
        play_on(match);
        CHECK(field_of(match, "ending") == "n400");
    }
}

}  // namespace clearance_tests
