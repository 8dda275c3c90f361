// What every game in the catalog, and the example, must do, on its presets and on seeded random
// rules.

#include <set>

#include "engine/lab/audit.h"
#include "engine/lab/batch.h"
#include "engine/match/score_line.h"
#include "tests/support/helpers.h"
#include "tests/support/random_rules.h"
#include "tools/examples/game/bluff.h"

using namespace borough;
using namespace borough::test;

namespace {

const std::vector<GameKind>& all_games() {
    static const std::vector<GameKind> games = [] {
        std::vector<GameKind> kinds(catalog().begin(), catalog().end());
        kinds.push_back(bluff::make_kind());
        return kinds;
    }();
    return games;
}

/// Shows the caller the die, which `sample` then copies back.
struct LeakyBluff : bluff::Bluff {
    using Bluff::Bluff;
    static View view(const State& state, Seat /*viewer*/) { return {state}; }
};

/// It replays a game with other secret moves and rolls, so it owes nothing to `sample`.
AuditReport replay_with_other_secrets(const Setup& setup) {
    return audit(setup, [&](Seat seat) { return make_player(*setup.game, {"random"}, seat); }, 1);
}

template <class Check>
void for_each_rule_set(int random_sets, Check check) {
    Rng rng(2026);
    for (const GameKind& kind : all_games()) {
        std::vector<std::shared_ptr<const AnyGame>> games;
        for (const Preset& preset : kind.presets) games.push_back(kind.make(preset.settings));
        for (int set = 0; set < random_sets; ++set) games.push_back(random_rules(kind, rng));
        for (const auto& game : games) {
            const Setup setup{game, std::vector<PlayerSpec>(game->seats(), {"random"}), rng.next()};
            INFO(rules_toml(*game), "seed ", setup.seed);
            check(setup);
        }
    }
}

/// The bot with its budgets cut, so that the test stays quick.
PlayerSpec hasty(const BotKind& bot) {
    PlayerSpec spec{bot.name};
    for (const Parameter& option : bot.options) {
        if (option.kind == Parameter::Kind::Integer && option.max >= 1000) {
            spec.options[option.key] = std::int64_t{std::max(option.min, 3)};
        }
    }
    return spec;
}

/// Each number alone at each end of its range, then all of them there together.
std::vector<Settings> extreme_settings(const GameKind& kind) {
    std::vector<Settings> list(2);
    for (const Parameter& parameter : kind.parameters) {
        if (parameter.kind != Parameter::Kind::Integer) continue;
        for (const int end : {0, 1}) {
            const std::int64_t value = end == 0 ? parameter.min : parameter.max;
            list[end][parameter.key] = value;
            list.push_back({{parameter.key, value}});
        }
    }
    return list;
}

void check_score_chart(const Match& match) {
    const AnyGame& game = match.game();
    const std::vector<ScorePoint> points = score_points(match, match.line(), match.cursor());
    REQUIRE_FALSE(points.empty());
    const Standing last = game.standing(match.node(points.back().node).state, kAllSeeing);
    for (Seat seat = 0; seat < game.seats(); ++seat)
        CHECK(last.scores[seat] == game.outcome(match.state()).scores[seat]);
}

void check_position(const AnyGame& game, const AnyState& state) {
    const std::vector<Move> moves = game.legal_moves(state);
    REQUIRE_FALSE(moves.empty());
    std::set<std::string> texts;
    for (const Move move : moves) {
        const std::string text = game.words(move).text;
        REQUIRE(game.refusal(state, move) == nullptr);
        REQUIRE(game.parse_move(text) == move);
        texts.insert(text);
    }
    REQUIRE(texts.size() == moves.size());
    for (const Move near : {moves.front() - 1, moves.back() + 1, kNoMove, INT32_MAX}) {
        REQUIRE((game.refusal(state, near) == nullptr) == (std::ranges::count(moves, near) == 1));
    }
}

}  // namespace

TEST_CASE("play ends, legal moves are just those allowed, and no decision shares a slot") {
    for_each_rule_set(40, [](const Setup& setup) {
        const Match match = played(setup);
        const AnyGame& game = match.game();
        REQUIRE(game.actor(match.state()) == kNobody);
        CHECK(game.outcome(match.state()).winner >= kNobody);
        CHECK(game.outcome(match.state()).winner < game.seats());
        check_score_chart(match);
        std::set<std::array<int, 3>> slots;
        for (NodeId id = kRoot; id < match.cursor(); ++id) {
            const AnyState& state = match.node(id).state;
            REQUIRE(
                slots.insert({game.actor(state), game.slot(state).phase, game.slot(state).number})
                    .second);
            if (game.actor(state) >= 0) check_position(game, state);
        }
    });
}

TEST_CASE("the chart of scores ends at the final score, also when the default bot plays") {
    for (const GameKind& kind : catalog()) {
        Setup setup{.game = kind.make(), .seed = 180386};
        setup.complete();
        check_score_chart(played(setup));
    }
}

TEST_CASE("with any number at its least or its most, the rules are refused or the game ends") {
    for (const GameKind& kind : catalog()) {
        int accepted = 0;
        for (const Settings& settings : extreme_settings(kind)) {
            Setup setup;
            const std::string refusal = error_of([&] { setup.game = kind.make(settings); });
            if (!setup.game) {
                CHECK(refusal.size() > 20);
                continue;
            }
            INFO(rules_toml(*setup.game));
            setup.seed = ++accepted;
            for (const std::string& bot : {std::string("random"), kind.default_bot}) {
                setup.players.assign(setup.game->seats(), {bot});
                const Match match = played(setup);
                REQUIRE(match.game().actor(match.state()) == kNobody);
                const AnyState& halfway = match.node(match.cursor() / 2).state;
                if (match.game().actor(halfway) >= 0) check_position(match.game(), halfway);
            }
        }
        CHECK(accepted > std::ssize(kind.parameters) / 2);
    }
}

TEST_CASE("every bot plays every rule set in every seat, and a batch plays the same game") {
    for_each_rule_set(12, [](Setup setup) {
        const Setup aimless = setup;
        for (const BotKind& bot : setup.game->kind().bots) {
            for (Seat seat = 0; seat < setup.game->seats(); ++seat) {
                INFO(bot.name, " in seat ", seat);
                setup = aimless;
                setup.players[seat] = hasty(bot);
                setup.index = 3;
                const Outcome outcome = setup.game->outcome(played(setup).state());
                Runner runner({setup, 1}, {});
                const RunResults& results = runner.play(3, 1);
                CHECK(results.winners[0] == outcome.winner);
                CHECK(results.scores[seat][0] == outcome.scores[seat]);
            }
        }
    });
}

TEST_CASE("the same seed repeats, and another does not") {
    for_each_rule_set(
        10, [](const Setup& setup) { CHECK(moves_of(played(setup)) == moves_of(played(setup))); });
    for (const GameKind& kind : catalog()) {
        CHECK(moves_of(played({.game = kind.make(), .seed = 1})) !=
              moves_of(played({.game = kind.make(), .seed = 1 + (std::uint64_t{1} << 63U)})));
    }
}

TEST_CASE("a view never depends on a secret" * doctest::test_suite("slow")) {
    std::set<std::string> varied;
    for_each_rule_set(6, [&](const Setup& setup) {
        const AuditReport report = replay_with_other_secrets(setup);
        REQUIRE_MESSAGE(!report.leak, report.leak.value_or(Leak{}).effect);
        if (report.variations > 0) varied.insert(setup.game->kind().name);
    });
    CHECK(varied ==
          std::set<std::string>{"bluff", "borough", "kings-flight", "purrs", "share-wars"});
}

TEST_CASE("that check finds a leak which `sample` copies back") {
    const GameKind kind = game_kind<LeakyBluff>("leaky", "Leaky");
    const AuditReport report =
        replay_with_other_secrets({kind.make(), {{"random"}, {"random"}}, 1});
    REQUIRE(report.leak);
    CHECK_SAYS(report.leak->effect, "its view changed: die");
}

TEST_CASE("a sampled state looks the same to the viewer") {
    Rng rng(9);
    int secrets_varied = 0;
    for_each_rule_set(30, [&](const Setup& setup) {
        const Match match = played(setup);
        const AnyGame& game = match.game();
        for (NodeId id = kRoot; id <= match.cursor(); id += 1 + rng.below(3)) {
            const AnyState& state = match.node(id).state;
            for (Seat seat = 0; seat < game.seats(); ++seat) {
                const AnyState twin = game.sample(state, seat, rng);
                INFO("node ", id, ", seat ", seat);
                REQUIRE(game.read_all(twin, seat) == game.read_all(state, seat));
                REQUIRE(game.describe(twin, seat) == game.describe(state, seat));
                REQUIRE(game.standing(twin, seat).scores == game.standing(state, seat).scores);
                if (game.actor(state) == seat)
                    REQUIRE(game.legal_moves(twin) == game.legal_moves(state));
                secrets_varied +=
                    game.read_all(twin, kAllSeeing) != game.read_all(state, kAllSeeing) ? 1 : 0;
            }
        }
    });
    CHECK(secrets_varied > 500);
}

TEST_CASE("what a seat knows of a field is true") {
    for_each_rule_set(30, [](const Setup& setup) {
        const Match match = played(setup);
        const AnyGame& game = match.game();
        for (const Node& node : match.nodes()) {
            const std::vector<Reading> truth = game.read_all(node.state, kAllSeeing);
            for (Seat seat = 0; seat < game.seats(); ++seat) {
                const std::vector<Reading> known = game.read_all(node.state, seat);
                const auto wrong =
                    std::ranges::mismatch(known, truth, [](Reading seen, Reading real) {
                        return seen.status == kSecret || seen == real;
                    });
                REQUIRE_MESSAGE(wrong.in1 == known.end(),
                                game.fields()[wrong.in1 - known.begin()].name());
            }
        }
    });
}
