#include <cmath>
#include <map>

#include "engine/lab/batch.h"
#include "tests/engine/games/liberatia/table.h"

namespace liberatia_tests {
namespace {

Match after(std::string_view moves, Settings settings = {}) {
    settings.insert({{"sway", 50}, {"bonus", 20}, {"pressure", 10}, {"clue", 8}, {"wariness", 5}});
    Match match({.game = make(settings), .players = {{"smart"}}, .seed = 1});
    play_moves(match, moves);
    return match;
}

std::string crowd(const Match& match) {
    return fields_of(match, "followers undecided loyalists gone");
}

std::map<std::string, int> percents(const Match& match) {
    std::map<std::string, int> found;
    match.game().odds(match.state()).for_each([&](Move move, double chance) {
        found[match.game().words(move).text] = static_cast<int>(std::lround(100 * chance));
    });
    return found;
}

const std::string kOpening = "bonus remove, plan parade, ";

}  // namespace

TEST_CASE("the player takes one action, and the regime answers it") {
    Match match = after(kOpening + "try talk, failure");
    CHECK(field_of(match, "phase") == "answer");
    CHECK_REFUSED(play_moves(match, "try talk"), "a roll comes next");
    play_moves(match, "failure");
    CHECK(field_of(match, "round") + " " + crowd(match) == "2 20 40 40 0");
}

TEST_CASE("both sides win people over, make the other lose them, and remove them") {
    CHECK(crowd(after(kOpening + "try talk, success")) == "30 30 40 0");
    CHECK(crowd(after(kOpening + "try mock, success")) == "20 45 35 0");
    CHECK(crowd(after(kOpening + "try exile, success")) == "20 40 35 5");
    const std::string rest = ", try talk, failure, success";
    CHECK(crowd(after("bonus remove, plan parade" + rest)) == "20 35 45 0");
    CHECK(crowd(after("bonus remove, plan smear" + rest)) == "15 45 40 0");
    CHECK(crowd(after("bonus remove, plan raid" + rest)) == "15 40 40 5");
    CHECK(crowd(after(kOpening + "try talk, success", {{"undecided", 4}})) == "24 0 40 0");
}

TEST_CASE("a chance is its base, raised by one's own people and lowered by the other side's") {
    Match match = after(kOpening + "try talk");
    CHECK(percents(match) ==
          std::map<std::string, int>{{"success", 60 + 10 - 20}, {"failure", 50}});
    play_moves(match, "failure");
    CHECK(percents(match)["success"] == 50 + 20 - 10);
    CHECK(field_of(after(kOpening, {{"followers", 40}, {"undecided", 20}}), "chance.talk") == "60");
    CHECK(field_of(after(kOpening, {{"loyalists", 0}, {"undecided", 80}}), "chance.talk") == "70");
    // An action with no chance of its own has its kind's.
    CHECK(field_of(after(kOpening), "chance.mock") == "60");
    CHECK_SAYS(match.game().describe(after(kOpening).state(), 0),
               "50% (60 base +10\u00A0ours −20\u00A0theirs)");
}

TEST_CASE("the edges shift each side's chances, but nothing is certain") {
    const Match match = after(kOpening, {{"player_edge", -50}, {"regime_edge", 50}});
    CHECK(fields_of(match, "chance.talk plan_chance") == "5 95");
}

TEST_CASE("each round one random kind has a bonus, for both sides") {
    const auto kinds = percents(after(""));
    CHECK(kinds.size() == 5);
    for (const auto& [kind, percent] : kinds) CHECK(percent == 20);
    Match match = after("bonus recruit, plan parade");
    CHECK(fields_of(match, "chance.talk chance.mock") == "70 60");
    CHECK(field_of(match, "plan_chance") == "80");
    play_moves(match, "try talk, failure, failure, bonus divide, plan parade");
    CHECK(fields_of(match, "chance.talk chance.mock") == "50 80");
}

TEST_CASE("the regime's chance grows with time, and resets when the player succeeds") {
    const std::string idle = kOpening + "try talk, failure, failure, ";
    CHECK(field_of(after(idle + kOpening), "plan_chance") == "70");
    Match match = after(idle + kOpening + "try talk, failure, success, " + kOpening);
    CHECK(field_of(match, "pressure") == "20");
    play_moves(match, "try spy ann, success");
    CHECK(field_of(match, "pressure") == "0");
    CHECK(percents(match)["success"] == 50 + 23 - 10);
}

TEST_CASE("investigating gives a lasting bonus against that overlord, up to his dossier") {
    Match match = after(kOpening + "try spy ann, success, failure, " + kOpening +
                        "try coup ann, failure, failure, " + kOpening);
    CHECK(crowd(match) == "17 40 40 3");
    CHECK(field_of(match, "chance.coup.ann") == "34");
    CHECK(field_of(match, "chance.coup.bob") == "18");
    play_moves(match, "try spy ann, success, failure, " + kOpening);
    CHECK(field_of(match, "clues.ann") == "3");
    CHECK_REFUSED(play_moves(match, "try spy ann"), "his dossier is complete");
}

TEST_CASE("a fall ends an overlord's answers, pays his effects and warns the rest") {
    CHECK(percents(after("bonus remove")) ==
          std::map<std::string, int>{{"plan parade", 60}, {"plan smear", 20}, {"plan raid", 20}});
    Match match = after(kOpening + "try coup ann, success, failure, bonus remove");
    CHECK_FALSE(percents(match).contains("plan raid"));
    play_moves(match, "plan parade");
    CHECK(fields_of(match, "has.cash chance.coup.bob") == "3 15");
    CHECK_REFUSED(play_moves(match, "try coup ann"), "already fallen");
}

TEST_CASE("deposing all three wins at once") {
    Match match = after(kOpening + "try coup ann, success, failure, " + kOpening +
                        "try coup cy, success, failure, " + kOpening + "try coup bob");
    CHECK_FALSE(match.over());
    play_moves(match, "success");
    REQUIRE(match.over());
    const Outcome outcome = match.game().outcome(match.state());
    CHECK(outcome.winner == 0);
    CHECK(outcome.scores[0] == 3 * 50 + 20 + 60 + 27 * 10);
    CHECK(field_of(match, "first_fallen") == "ann");
}

TEST_CASE("the regime holding everyone who is left loses, and having no followers does not") {
    Match match = after("bonus remove, plan raid, try talk, failure, success",
                        {{"followers", 5}, {"undecided", 5}});
    CHECK(crowd(match) == "0 5 40 5");
    CHECK_FALSE(match.over());
    play_moves(match, "bonus remove");
    CHECK(percents(match) == std::map<std::string, int>{{"plan parade", 100}});
    play_moves(match, "plan parade, try talk, failure, success");
    CHECK(field_of(match, "defeat") == "overrun");
    CHECK(match.game().outcome(match.state()).winner == kNobody);
}

TEST_CASE("the Lid shuts after the last round") {
    Match match = after("", {{"rounds", 6}});
    for (int round = 0; round < 6; ++round)
        play_moves(match, kOpening + "try talk, failure, failure");
    CHECK(fields_of(match, "defeat turn") == "too_late 6");
}

TEST_CASE("a regime with no answer that could work lets the round pass") {
    Match match({.game = make(
                     {}, replaced(replaced(kPlainContent, "weight = 3", "requires = { round = 2 }"),
                                  "id = \"smear\"", "id = \"smear\"\noverlord = \"ann\"")),
                 .players = {{"smart"}}});
    set_field(match, "fallen.ann", "1");
    play_moves(match, "bonus remove, idle, try talk, failure, bonus remove, plan parade");
    CHECK(field_of(match, "round") == "2");
}

TEST_CASE("a cost is paid either way, and effects and requirements go through the ledger") {
    Match match = after(kOpening + "try exile, failure, failure, " + kOpening);
    CHECK(fields_of(match, "has.cash has.press") == "0 0");
    CHECK_REFUSED(play_moves(match, "try exile"), "not met");
    CHECK_REFUSED(play_moves(match, "try print"), "not met");
    set_field(match, "has.cash", "1");
    play_moves(match, "try exile, success, failure, " + kOpening + "try print, success");
    CHECK(crowd(match) == "40 20 35 5");
}

TEST_CASE("headlines take turns, and are filled in") {
    Match match = after(kOpening + "try talk, success");
    CHECK_SAYS(match.game().describe(match.state(), 0), "10 join");
    play_moves(match, "failure, " + kOpening + "try talk, success");
    CHECK_SAYS(match.game().describe(match.state(), 0), "more join");
}

TEST_CASE("the news of a success tells its effects, whatever its kind") {
    const std::string content = replaced(
        replaced(kPlainContent, "magnitude = 2\n", "magnitude = 2\neffects = { cash = 1 }\n"),
        "risk = 3", "effects = { press = true }");
    const auto news = [&](const std::string& action) {
        Match match({.game = make({}, content), .players = {{"smart"}}});
        play_moves(match, kOpening + "try " + action + ", success");
        return match.game().describe(match.state(), 0);
    };
    CHECK_SAYS(news("exile"), "(Exile: 5 loyalists removed, has a press)");
    CHECK_SAYS(news("spy ann"), "(Spy: 2 clues found, +1 cash)");
    CHECK_SAYS(news("coup ann"), "(Coup: Ann falls, has a press, +2 cash)");
}

TEST_CASE("the figures count each action's tries, successes and gain, and the people over time") {
    const Match match =
        after(kOpening + "try talk, success, success, " + kOpening +
              "try talk, failure, failure, " + kOpening + "try mock, success, failure");
    CHECK(fields_of(match, "tries.talk success.talk gain.talk harm.parade") == "2 50 5 5");
    CHECK(fields_of(match, "census.followers.round_3 census.loyalists.round_3") == "30 40");
}

TEST_CASE("an edit keeps the population, and can end the game") {
    Match match = after(kOpening);
    set_field(match, "followers", "70");
    CHECK(crowd(match) == "70 0 30 0");
    set_field(match, "loyalists", "100");
    CHECK(field_of(match, "defeat") == "overrun");
    CHECK_REFUSED(set_field(match, "followers", "1"), "the game is over");
}

TEST_CASE("a badly written move is refused with its cause") {
    const auto game = make();
    CHECK_REFUSED(game->parse_move("try tolk"), "did you mean 'talk'");
    CHECK_REFUSED(game->parse_move("try coup"), "try ACTION OVERLORD");
    CHECK_REFUSED(game->parse_move("try talk ann"), "'try ACTION'");
    CHECK_REFUSED(game->parse_move(""), "a move is written");
}

TEST_CASE("smart wins most games, finds a use for every action, and explains itself") {
    const auto game = find_game("liberatia").make();
    const auto wins = [&](const char* bot) {
        Runner runner({{game, {{bot}}, 7}, 1}, {});
        return std::ranges::count(runner.play(0, 200).winners, 0);
    };
    CHECK(wins("smart") >= 140);
    CHECK(wins("random") <= 20);

    std::vector<int> tries;
    for (int field = 0; field < std::ssize(game->fields()); ++field) {
        if (game->fields()[field].path[0] == "tries") tries.push_back(field);
    }
    Runner runner({{game, {{"smart"}}, 7}, 1}, {}, tries);
    const RunResults& results = runner.play(0, 200);
    REQUIRE(results.facts.size() == 10);
    for (const auto& column : results.facts) CHECK(std::ranges::count(column, 0) <= 150);

    const Match match = after(kOpening);
    const Step step = ask(match, match.cursor(), *make_player(match.game(), {"smart"}, 0), "smart");
    CHECK(step.why->candidates.size() == match.game().legal_moves(match.state()).size());
    CHECK_SAYS(step.why->note, "%");
}

}  // namespace liberatia_tests
