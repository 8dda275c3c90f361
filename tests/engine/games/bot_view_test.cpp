// An external bot is told what a board shows its seat.

#include <nlohmann/json.hpp>

#include "engine/bots/protocol.h"
#include "engine/core/game_adapter.h"
#include "engine/games/kings_flight/game.h"
#include "engine/match/match_log.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

Json view_sent(const Match& match, NodeId id) {
    const MatchLog log(match, id);
    return bot_request(match.game(), match.node(id).state, {.rng = Rng(1), .log = &log})["view"];
}

Match random_game(const GameKind& kind, const Settings& settings, std::uint64_t seed) {
    const auto game = kind.make(settings);
    return played({game, std::vector<PlayerSpec>(game->seats(), {"random"}), seed});
}

/// Where two moves lead to positions that read differently to a seat, its fields differ too.
void check_moves_told_apart(const AnyGame& game, const AnyState& state, Rng& rng) {
    const std::vector<Move> moves = game.legal_moves(state);
    const AnyState one = game.after(state, moves[rng.below(static_cast<int>(moves.size()))]);
    const AnyState other = game.after(state, moves[rng.below(static_cast<int>(moves.size()))]);
    const Seat seat = game.actor(one);
    if (seat >= 0 && game.read_all(one, seat) == game.read_all(other, seat))
        REQUIRE(game.describe(one, seat) == game.describe(other, seat));
}

}  // namespace

TEST_CASE("a seat's fields tell apart the positions that its description does") {
    Rng rng(4);
    for (const GameKind& kind : catalog()) {
        for (const Preset& preset : kind.presets) {
            const Match match = random_game(kind, preset.settings, rng.next());
            for (NodeId id = kRoot; id < match.cursor(); id += 1 + rng.below(3)) {
                if (match.actor(id) >= 0)
                    check_moves_told_apart(match.game(), match.node(id).state, rng);
            }
        }
    }
}

TEST_CASE("both seats of King's Flight are told of the haven, and of what the king has seen") {
    const GameKind& kind = find_game("kings-flight");
    for (const Preset& preset : kind.presets) {
        const Match match = random_game(kind, preset.settings, 1);
        const flight::Rules& rules = typed_game<flight::KingsFlight>(match.game()).rules();
        for (NodeId id = 3; id < 7; ++id) {
            const Json view = view_sent(match, id);
            const auto place = [&](const char* name) {
                return flight::place_at(view[name]["column"].get<int>() - 1,
                                        view[name]["row"].get<int>() - 1);
            };
            CHECK(place("haven") == rules.haven());
            CHECK(place("castle") == rules.castle());
            CHECK(view["seen"][flight::place_name(place("king"))] == 1);
            CHECK(view["seen"]["l1"] == 0);
        }
    }
}

TEST_CASE("a holder in a merger is told who is bought, and what is still to be answered") {
    const Match match = random_game(find_game("share-wars"), {}, 1);
    int asked = 0;
    for (NodeId id = kRoot; id < match.cursor(); ++id) {
        const std::string move = match.game().words(match.node(id + 1).step.move).text;
        if (!move.starts_with("cash ") && !move.starts_with("trade ")) continue;
        const std::string firm = split(move)[1];
        const Json view = view_sent(match, id);
        CHECK(view["merger_rank"][view["buyer"].get<std::string>()] == 0);
        CHECK(view["merger_rank"][firm] > 0);
        CHECK(view["founded"][firm].is_number());
        CHECK(view[view["to_move"].get<std::string>()]["answer"][firm] == "open");
        CHECK(view[view["mover"].get<std::string>()]["last_tile"].is_string());
        ++asked;
    }
    CHECK(asked > 0);
}

TEST_CASE("a seat is told what scouts and marches have given away") {
    Setup setup = setup_of({"even", "even"}, 1, {"scouts=1", "marches=1", "reinforcements=hidden"});
    Match match = played(setup, {.turn = 0});
    play_moves(match, "march leaf sand 2, scout mist, reinforce stone");
    const Json first = view_sent(match, match.cursor())["first"];
    CHECK(first["army"]["leaf"].is_null());
    CHECK(first["exposed"]["leaf"] == 2);
    CHECK(first["scouted"] ==
          Json{{"leaf", 0}, {"sand", 0}, {"cloud", 0}, {"stone", 0}, {"mist", 1}});
    CHECK(first["reinforcements"] == 1);
}
