#include "engine/core/registry.h"

#include "engine/lab/game_check.h"
#include "tests/support/helpers.h"
#include "tools/examples/game/bluff.h"

using namespace borough;
using namespace borough::test;

namespace {

using bluff::Bluff;

struct RollsTwice : Bluff {
    using Bluff::Bluff;
    static Seat actor(const State& state) { return state.answer == 0 ? kChance : kNobody; }
    static View view(const State& state, Seat /*viewer*/) { return {state}; }
};
struct TellsAll : Bluff {
    using Bluff::Bluff;
    using GameDefaults::told;
};
struct SamplesNothing : Bluff {
    using Bluff::Bluff;
    static State sample(const View& /*view*/, Rng& /*rng*/) { return {}; }
};
struct KeepsScore : Bluff {
    using Bluff::Bluff;
    static Standing standing(const View& view) { return {{1.0 * view.known.claim}}; }
};
struct HasNoOdds : Bluff {
    using Bluff::Bluff;
    using GameDefaults::odds;
};

}  // namespace

TEST_CASE("a game that breaks a contract is told which function to mend") {
    check_game(bluff::make_kind());
    CHECK_REFUSED(check_game(game_kind<RollsTwice>("a", "A")),
                  "`slot` gives Chance the slot {0, 0} twice");
    CHECK_REFUSED(check_game(game_kind<TellsAll>("a", "A")),
                  "die is secret from Caller, but `told`");
    CHECK_REFUSED(check_game(game_kind<SamplesNothing>("a", "A")), "`sample` gives");
    CHECK_REFUSED(check_game(game_kind<HasNoOdds>("a", "A")), "`odds` gives no outcome");
}

// The package's test adds a game for real. Here that would show in every other test.
TEST_CASE("a game or a bot is refused if its name is taken or could not be typed") {
    GameKind kind = bluff::make_kind();
    kind.name = "morix";
    CHECK_REFUSED(add_game(kind), "'morix' is taken");
    kind.name = "My Game";
    CHECK_REFUSED(add_game(kind), "small letters");
    kind.name = "mine";
    kind.default_bot = "shi";
    CHECK_REFUSED(add_game(kind), "shy");
    kind.bots.push_back(kind.bots.back());
    CHECK_REFUSED(add_game(kind), "'shy' is taken");
    CHECK_REFUSED(add_bot("borough", {"human", "", {}, false, nullptr}), "'human' is taken");
    CHECK(default_game().name == "borough");
}

TEST_CASE("a game's defaults refuse, parse, describe and score from its dozen functions") {
    const GameKind kind = bluff::make_kind();
    Match match({kind.make(), {{"human"}, {"human"}}, 1});
    CHECK_REFUSED(play_moves(match, "claim 3"), "not one of the moves");
    play_moves(match, "roll 2, claim 5");
    CHECK_REFUSED(play_moves(match, "fold"), "'fold' is not a move");
    CHECK(match.game().describe(match.state(), bluff::kCaller) == "die: ?\nclaim: 5\n");
    CHECK(match.game().question(match.state()) == "Choose 1) accept  2) doubt");
    CHECK(match.game().standing(match.state(), kAllSeeing).scores[bluff::kCaller] == 0);
    match.play_by_hand(match.game().parse_answer(match.state(), "2"));
    CHECK(match.game().standing(match.state(), kAllSeeing).scores[bluff::kCaller] == 1);
    CHECK_SAYS(match.game().describe(match.state(), bluff::kCaller),
               "Caller wins (Roller 0, Caller 1).");
    CHECK_FALSE(kind.has_running_score);
    CHECK(game_kind<KeepsScore>("a", "A").has_running_score);
}
