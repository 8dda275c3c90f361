#include "engine/match/condition.h"

#include "engine/lab/find.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

bool holds(const Match& match, std::string_view text, Seat viewer = kAllSeeing) {
    return Watcher(match.game(), Condition(match.game(), text), viewer).begin(match.state());
}

}  // namespace

TEST_CASE("comparisons, precedence and brackets") {
    const Match match = played(setup_of({"pattern:base=stone"}, 4335), {.turn = 3});
    for (const char* text : {"turn == 3", "turn=3", "3 <= turn", "turn != 4", "turn<turns",
                             "TURN > -1", "first.base == stone", "'stone' == first.base",
                             "phase >= building", "turn == 3 or turn == 1 and turn == 2",
                             "not turn == 1 and turn == 3", "not (turn == 3 and turns == 1)",
                             "turn == 3 && !(turns < 14)", "to_move == first", "to_move == 0"}) {
        CHECK_MESSAGE(holds(match, text), text);
    }
    for (const char* text : {"turn > 3", "turn < 3", "turn >= 4",
                             "(turn == 3 or turn == 1) and turn == 2", "changed(turn)"}) {
        CHECK_MESSAGE(!holds(match, text), text);
    }
}

TEST_CASE("conditions have arithmetic, also beside names with hyphens") {
    const Match match = played(setup_of({}, 4335), {.turn = 3});
    for (const char* text :
         {"turns - turn == 11", "turns-turn>=11", "turn / 2 == 1.5", "abs(-turn) * 2 = 6",
          "max(turn, 1) <> 2", "margin = first.score - second.score", "margin<=-8 or turn>-8"})
        CHECK_MESSAGE(holds(match, text), text);
    CHECK_FALSE(holds(match, "1 / (turn - 3) > 0 or 1 / (turn - 3) <= 0"));
    CHECK_FALSE(holds(match, "turns * 0 == 0", 0));
    const Match castles = played(
        setup_of({"pattern:opening=7+3,base=castle-2"}, 1, {"boroughs=[Castle 1, Castle 2]"}),
        {.turn = 0});
    CHECK(
        holds(castles, "first.army.castle-1-first.army.castle-2 == 4 and first.base == castle-2"));
}

TEST_CASE("a field with no value, or a secret one, decides nothing") {
    const Match match = played(setup_of({}, 4335), {.turn = 3});
    for (const char* text : {"winner == 0", "winner != 0", "not winner == 0"})
        CHECK_FALSE(holds(match, text));
    CHECK(holds(match, "winner == 0 or turn == 3"));
    CHECK(holds(match, "turns == 14"));
    CHECK_FALSE(holds(match, "turns == 14 or turns != 14", 0));
}

TEST_CASE("a bad condition says where it goes wrong") {
    const auto game = game_with();
    CHECK_REFUSED(Condition(*game, "turnz == 1"), "did you mean 'turn'");
    CHECK_REFUSED(Condition(*game, "winner == secnd"), "did you mean 'second'");
    CHECK_REFUSED(Condition(*game, "winner == 2"), "choose from none, first, second");
    CHECK_REFUSED(Condition(*game, "turn =="),
                  "expected a value after '==', but the condition ends");
    CHECK_REFUSED(Condition(*game, "turn => 1"), "found '=>'");
    CHECK_REFUSED(Condition(*game, "(turn == 1"), "expected ')'");
    CHECK_REFUSED(Condition(*game, "turn == 1 turn"), "expected 'and' or 'or'");
    CHECK_REFUSED(Condition(*game, "turn == 1.5.2"), "not a number");
    CHECK_REFUSED(Condition(*game, "turn + 1"), "expected one of ==");
    CHECK_REFUSED(Condition(*game, "turn and turns > 1"), "expected one of ==");
    CHECK_REFUSED(Condition(*game, "turn == '1"), "quote");
    CHECK_REFUSED(Condition(*game, " "), "empty");
    CHECK_REFUSED(Condition(*game, std::string(5000, '(')), "nests");
}

TEST_CASE("every ready-made condition is sound and is met in some game") {
    for (const GameKind& kind : catalog()) {
        Batch batch{{.game = kind.make(), .seed = 1}, 500};
        batch.setup.complete();
        for (const NamedCondition& ready : kind.conditions) {
            CHECK_MESSAGE(
                find_games(batch, Condition(*batch.setup.game, ready.name), 1).hits.size() == 1,
                ready.name);
        }
    }
}

TEST_CASE("a watcher fires when a condition comes true, and at every change") {
    const Match match = played(setup_of({}, 4335));
    const auto firings = [&](const char* text) {
        Watcher watcher(match.game(), Condition(match.game(), text));
        watcher.begin(match.node(kRoot).state);
        return std::ranges::count_if(
            match.nodes(), [&](const Node& node) { return watcher.comes_true(node.state); });
    };
    CHECK(firings("turn >= 3") == 1);
    CHECK(firings("changed(turn)") == 14);
    CHECK(firings("changed(to_move) and turn == 5") == 2);
}

TEST_CASE("find gives the games and steps at which it first comes true, on any threads") {
    const Batch batch{setup_of({"greedy"}, 2), 300};
    const Condition condition(*batch.setup.game, "lead changes");
    std::vector<Hit> wanted;
    for (std::uint64_t index = 0; index < batch.games; ++index) {
        Match match = open_game(batch.setup, index, 0);
        std::string leader = "not set";
        for (const NodeId id : match.line()) {
            match.go_to(id);
            const std::string before = std::exchange(leader, field_of(match, "leader"));
            if (before == "not set" || before == leader) continue;
            wanted.push_back({index, id, match.game().turn(match.state())});
            break;
        }
    }
    CHECK(find_games(batch, condition, 1000, {.threads = 3}).hits == wanted);
    const Found few = find_games(batch, condition, 20, {.threads = 3});
    CHECK(few.hits == std::vector(wanted.begin(), wanted.begin() + 20));
    CHECK(few.searched == wanted[19].index + 1);
}
