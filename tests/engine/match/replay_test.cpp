#include "engine/match/replay.h"

#include "engine/files/text_file.h"
#include "engine/match/compare.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

void edit(Match& match, std::string_view name, std::string_view value) {
    const int field = find_field(match.game().fields(), name);
    match.edit(field, match.game().fields()[field].parse(value));
}

NodeId roll_of(const Match& match) {
    for (const NodeId id : match.line()) {
        if (match.node(id).step.actor == kChance) return id;
    }
    return kNoNode;
}

/// A match with a branch, edits, a reroll, a forced roll, notes and held steps.
Match eventful() {
    Match match = played(
        setup_of({"greedy", "mcts:iterations=30"}, UINT64_MAX, {"scouts=1", "opening_soldiers=2"}),
        {.turn = 3});
    match.branch(roll_of(match), match.game().parse_move("turns 25"));
    play_moves(match, "scout leaf");
    edit(match, "first.opening.mist", "7");
    match.reroll(12);
    play_on(match, {.turn = 4});
    match.set_turns(2);
    match.go_to(previous_turn(match));
    return match;
}

}  // namespace

TEST_CASE("another move starts a branch, and both lines stay") {
    Match match = played(setup_of({"even"}, 1));
    const NodeId end = match.cursor();
    const Names moves = moves_of(match);
    const NodeId first_turn = roll_of(match) + 1;
    match.branch(first_turn, match.game().parse_move("reinforce mist"));
    play_on(match);
    CHECK(match.node(match.line()[first_turn]).step.by_hand);
    CHECK(moves_of(match)[first_turn - 1] == "reinforce mist");
    CHECK(moves_of(match)[first_turn] == moves[first_turn]);
    match.go_to(first_turn);
    CHECK(match.line().back() == end);
    CHECK_REFUSED(match.branch(first_turn, match.game().parse_move("place leaf")), "not allowed");
    CHECK(match.cursor() == first_turn);
}

TEST_CASE("an overridden roll starts a branch with the same other draws") {
    Match match = played(setup_of({}, 4335));
    Names moves = moves_of(match);
    const NodeId roll = roll_of(match);
    match.branch(roll, match.game().parse_move("turns 25"));
    play_on(match, {.turn = 14});
    CHECK_FALSE(match.over());
    moves[roll - 1] = "turns 25";
    CHECK(moves_of(match) == moves);
}

TEST_CASE("edits are checked, and a run of them to one field is one step") {
    Match match = played(setup_of({}, 1), {.turn = 1});
    const std::size_t nodes = match.nodes().size();
    CHECK_REFUSED(edit(match, "first.opening.leaf", "-1"), "from 0 to 999");
    CHECK_REFUSED(edit(match, "first.base", field_of(match, "second.base")), "Second has taken");
    CHECK_REFUSED(edit(match, "first.score", "3"), "cannot be edited");
    edit(match, "first.opening.leaf", "30");
    edit(match, "first.opening.leaf", "40");
    CHECK(match.nodes().size() == nodes + 1);
    CHECK(field_of(match, "first.opening.leaf") == "40");
    CHECK(field_of(match, "first.opening.leaf", 1) == "?");
}

TEST_CASE("a replay holds everything") {
    const Match match = eventful();
    const std::string text = replay_text(match);
    Match loaded = parse_replay(text);
    CHECK(replay_text(loaded) == text);
    CHECK(differences(match, loaded).empty());
    CHECK(loaded.setup().seed == UINT64_MAX);
    CHECK(loaded.cursor() == match.cursor());
    CHECK(loaded.node(1).step.why->candidates.size() == 5);
    CHECK_FALSE(loaded.node(3).step.why->candidates[0].replies.empty());
    loaded.set_turns(std::nullopt);
    loaded.go_to(loaded.line().back());
    CHECK(field_of(loaded, "turn") + "," + field_of(loaded, "first.opening.mist") == "4,7");
}

TEST_CASE("the stored replay of version 1 opens") {
    const Match match = load_replay(stored("replay-1.json"));
    CHECK(match.setup().player_texts() == Names{"greedy", "mcts:iterations=30"});
    CHECK(match.setup().turns == 2);
    CHECK(std::ranges::count_if(match.nodes(), &Node::held) > 0);
    CHECK(field_of(match, "first.opening.mist") == "7");
}

TEST_CASE("a damaged or newer replay is refused with the cause") {
    const std::string text = replay_text(played(setup_of({"even", "even"}, 4335)));
    const auto changed = [&](const char* from, const char* to) {
        return parse_replay(replaced(text, from, to));
    };
    CHECK_REFUSED(parse_replay(text.substr(0, text.size() / 2)), "not valid JSON");
    CHECK_REFUSED(parse_replay("[]"), "not a replay");
    CHECK_REFUSED(changed("\"version\": 1", "\"version\": 2"), "a newer program");
    CHECK_REFUSED(changed("\"borough\"", "\"chess\""), "unknown game");
    CHECK_REFUSED(changed("\"turns_max\":25", "\"turns_max\":2"), "rules: turns_min");
    CHECK_REFUSED(changed("place sand", "place rain"), "step 2: unknown borough 'rain'");
    CHECK_REFUSED(changed("place sand", "base sand"), "step 2: 'base sand' is not allowed");
    CHECK_REFUSED(changed("\"id\":2,\"seat\":0", "\"id\":2,\"seat\":1"), "First who moves");
    CHECK_REFUSED(changed("\"id\":2,", "\"id\":3,"), "missing");
    CHECK_REFUSED(changed("\"id\":2,", "\"id\":2,\"after\":9,"), "after must be");
    CHECK_REFUSED(changed("\"id\":2,", "\"id\":2,\"After\":1,"), "step 2: unknown key 'After'");
    CHECK_REFUSED(changed("turns_override", "turn_override"), "did you mean 'turns_override'");
    CHECK_REFUSED(changed("\"result\"", "\"Result\""), "did you mean 'result'");
    CHECK(replay_text(changed("\"id\":2,", "\"id\":2,\"note\":\"mine\",")) == text);
    CHECK_REFUSED(changed("turns 14", "turns 13"), "after the end of the game");
    CHECK_REFUSED(changed("place sand", "place leaf"), "not the recorded result");
}

TEST_CASE("no cut or changed byte gets past as anything but a replay or a message") {
    const std::string text = replay_text(eventful());
    Rng rng(3);
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string damaged = text;
        damaged[rng.below(static_cast<int>(text.size()))] = "0-9\"[]{},:xn"[rng.below(12)];
        refused += error_of([&] { parse_replay(damaged); }).starts_with("(nothing") ? 0 : 1;
    }
    CHECK(refused > 100);
}

TEST_CASE("a replay outlives its bots, and rerun finds the first move that differs") {
    const std::string text = replay_text(played(setup_of({"greedy"}, 5)));
    const Match orphan = parse_replay(replaced(text, "[\"greedy\"", "[\"retired\""));
    CHECK(orphan.over());
    CHECK(orphan.setup().players[0].is_human());

    CHECK_FALSE(rerun(eventful(), {}, false, kDefaultBotTimeout).deviation);
    const Match match = played(setup_of({"pattern:cycle=leaf+leaf+mist"}, 5));
    const auto edited = PlayerSpec::parse(match.game().kind(), "pattern:cycle=leaf+leaf+sand");
    const Rerun result = rerun(match, {edited}, false, kDefaultBotTimeout);
    REQUIRE(result.deviation);
    CHECK(step_title(match, result.deviation->node) == "step 28 (turn 3)");
}

TEST_CASE("differences name the first step and the fields that part") {
    const Match one = played(setup_of({"pattern:cycle=leaf"}, 5));
    const Match other = played(setup_of({"pattern:cycle=leaf+mist"}, 5));
    const std::string found = join(names_of(differences(one, other), &Difference::what));
    CHECK(found.starts_with("players, step 26 (turn 2), "));
    CHECK_SAYS(found, "first.reinforced.mist");
    CHECK(differences(one, played(one.setup(), {.turn = 2}))[0].other == "the line ends");
}
