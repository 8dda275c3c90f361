#include "engine/lab/audit.h"

#include <cmath>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/game.h"
#include "engine/lab/randomness.h"
#include "tests/support/helpers.h"
#include "tests/support/random_rules.h"

using namespace borough;
using namespace borough::battle;
using namespace borough::test;

namespace {

AuditReport audit_of(const Setup& setup, const std::string& text, int games = 2) {
    const PlayerSpec spec = PlayerSpec::parse(setup.game->kind(), text);
    return audit(setup, [&](Seat seat) { return make_player(*setup.game, spec, seat); }, games);
}

/// Looks at one secret, and only to reinforce.
struct Peeker {
    int (*secret)(const State&);

    Move cheat(const BoroughBattle& game, const State& state, Decision& /*decision*/) const {
        MoveList moves;
        game.legal_moves(game.view(state, state.actor), moves);
        return moves[state.phase == Phase::Building ? secret(state) % moves.size() : 0];
    }
};

/// A game whose view gives away the turn count.
struct LeakyGame : BoroughBattle {
    using BoroughBattle::BoroughBattle;

    View view(const State& state, Seat viewer) const {
        View view = BoroughBattle::view(state, viewer);
        view.turns = state.turns();
        view.turns_hidden = false;
        return view;
    }
};

struct FirstMove {
    static Move choose(const LeakyGame& game, const View& view, Decision& /*decision*/) {
        MoveList moves;
        game.legal_moves(view, moves);
        return moves[0];
    }
};

}  // namespace

TEST_CASE("every fair bot passes") {
    for (const char* bot : {"classic", "random", "even", "pattern", "mirror", "greedy",
                            "mcts:iterations=20", "expert:samples=8"}) {
        const AuditReport report = audit_of(setup_of({}, 1), bot, 1);
        CHECK_MESSAGE(!report.leak, bot);
        CHECK(report.variations > 100);
    }
}

TEST_CASE("no view or log leaks, on any rules" * doctest::test_suite("slow")) {
    Rng rng(4);
    for (const GameKind& kind : catalog()) {
        for (int set = 0; set < 30; ++set) {
            const auto game = random_rules(kind, rng, 3);
            const AuditReport report =
                audit_of({game, std::vector<PlayerSpec>(game->seats(), {"random"}), rng.next()},
                         "random", 1);
            CHECK_MESSAGE(!report.leak, rules_toml(*game), report.leak.value_or(Leak{}).effect);
        }
    }
}

TEST_CASE("a cheat is caught by what it does, whichever secret it reads") {
    const Setup setup = setup_of({}, 1);
    CHECK_SAYS(audit_of(setup, "oracle:samples=16").leak.value_or(Leak{}).effect,
               "its move changed");
    const BoroughBattle& game = typed_game<BoroughBattle>(*setup.game);
    for (const Peeker peeker :
         {Peeker{[](const State& state) { return state.turns(); }},
          Peeker{[](const State& state) { return state.sides[kSecond].base; }},
          Peeker{[](const State& state) -> int { return state.sides[kFirst].opening[1]; }}}) {
        CHECK(audit(setup, [&](Seat) { return make_player(game, peeker); }, 1).leak);
    }
    // It is handed the state like any cheat, but uses none of it.
    CHECK_FALSE(audit(
                    setup,
                    [&](Seat) { return make_player(game, Peeker{[](const State&) { return 1; }}); },
                    1)
                    .leak);
}

TEST_CASE("a view that leaks is caught") {
    GameKind kind = find_game("borough");
    kind.build = GameAdapter<LeakyGame>::build;
    kind.bots = {bot_kind<LeakyGame, FirstMove>("classic", "")};
    Setup setup{kind.make()};
    setup.complete();
    CHECK_SAYS(audit_of(setup, "classic").leak.value_or(Leak{}).effect, "its view changed: turns");
}

TEST_CASE("the goodness of fit has its textbook tail chances") {
    const auto p_value = [](std::vector<FitCell> cells) { return goodness_of_fit(cells).p_value; };
    CHECK(p_value({{60, 50}, {40, 50}}) == doctest::Approx(0.0455003));
    CHECK(p_value({{30, 20}, {20, 20}, {10, 20}}) == doctest::Approx(0.00673795));
    CHECK(p_value({{30, 20}, {20, 20}, {20, 20}, {10, 20}}) == doctest::Approx(0.0185661));
    CHECK(p_value({{5, 5}}) == 1);
    CHECK(p_value({}) == 1);
}

TEST_CASE("serial correlation sees a cycle, and not a constant") {
    SerialCorrelation cycle;
    SerialCorrelation constant;
    for (int at = 0; at < 1000; ++at) {
        cycle.add(at % 2);
        constant.add(0.1);
    }
    CHECK(cycle.at(1) == doctest::Approx(-1));
    CHECK(cycle.at(2) == doctest::Approx(1));
    CHECK(constant.at(1) == 0);
}

TEST_CASE("classic's opening is lopsided, and all else is sound") {
    const std::vector<RandomnessStudy> studies =
        study_randomness(setup_of({"random", "classic"}, 0), 3000);
    CHECK(studies.size() == 8);
    for (const RandomnessStudy& study : studies) {
        INFO(study.title);
        const bool lopsided = study.title == "Second (classic): placement";
        CHECK((study.fit.p_value < 0.001) == lopsided);
        const double noise = 4 / std::sqrt(static_cast<double>(study.correlation.pairs(1)));
        CHECK((std::abs(study.correlation.at(1)) > noise) == lopsided);
    }
}
