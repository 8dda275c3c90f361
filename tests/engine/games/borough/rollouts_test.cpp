#include <map>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/analysis/particles.h"
#include "engine/lab/bouts.h"
#include "engine/match/review.h"
#include "tests/support/helpers.h"
#include "tests/support/random_rules.h"

using namespace borough;
using namespace borough::battle;
using namespace borough::test;

namespace {

const Names kTiny{R"(boroughs=["A","B","C"])", "turns_min=2", "turns_max=4", "opening_soldiers=3"};

Names tiny_with(const std::string& rule) {
    Names rules = kTiny;
    rules.push_back(rule);
    return rules;
}

Evaluation forecast(const Match& match, Seat seat, Sight sight, Effort effort = Effort::Full) {
    const AnalysisOptions options = seated_options(match, match.path(match.cursor()), seat, sight);
    return Analysts(match.setup().game)
        .of(options)
        .evaluate(match.state(), effort, {1}, past_of(match, match.cursor()));
}

Particles inferred(const Match& match, Seat seat) {
    const BoroughBattle& game = typed_game<BoroughBattle>(match.game());
    const auto seen = [&](StateRef state) {
        return game.view(endless(state.as<BoroughBattle>()), seat);
    };
    const PlayerSpec& rival = match.setup().players[1 - seat];
    ParticleFilter filter(
        match.game(), seat,
        PlayerModel::of(match.game(), {rival.name, rival.options}, rival_of(seat), 0), true, {});
    Particles worlds = filter.start(seen(match.node(kRoot).state));
    for (const NodeId id : match.path(match.cursor())) {
        const Node& node = match.node(id);
        if (node.step.actor < 0) continue;
        worlds = filter.advance(worlds, node.step.actor == seat ? node.step.move : kNoMove,
                                seen(node.state));
    }
    return worlds;
}

}  // namespace

TEST_CASE("the forecast at the start is what a batch of those players gives") {
    for (const Names& players : {Names{"even", "greedy"}, Names{"master", "classic"},
                                 Names{"random", "oracle:samples=16"}}) {
        for (const char* rule : {"tie_winner=draw", "reinforcements=simultaneous", "turns_min=0"}) {
            const Setup setup = setup_of(players, 3, tiny_with(rule));
            const Tally tally = play_bout(setup, 1500, {}).tally;
            const Evaluation first = forecast(Match(setup), kFirst, Sight::All);
            INFO(players[1], " ", rule);
            CHECK(std::abs(first.chance - seat_share(tally, kFirst, 2)) < first.margin + 0.03);
            CHECK(first.chance + forecast(Match(setup), kSecond, Sight::All).chance ==
                  doctest::Approx(1).epsilon(first.margin));
        }
    }
}

TEST_CASE("the weights on the other seat's secrets are calibrated") {
    // If they are the true odds, the truth's mean weight equals the mean sum of their squares.
    for (const char* rule :
         {"setup=secret", "reinforcements=hidden", "reinforcements=simultaneous", "scouts=1"}) {
        Setup setup = setup_of({"random", "master"}, 5, tiny_with(rule));
        constexpr int kGames = 150;
        double truth = 0;
        double squares = 0;
        for (; setup.index < kGames; ++setup.index) {
            const Match match = played(setup, {.turn = 2});
            const Side& real = StateRef(match.state()).as<BoroughBattle>().sides[kSecond];
            const Particles worlds = inferred(match, kFirst);
            CHECK_FALSE(worlds.model_failed);
            std::map<Army, double> chances;
            for (const Particle& world : worlds.cases)
                chances[world.state.sides[kSecond].opening] += world.weight;
            CHECK(chances[real.opening] > 0);
            truth += chances[real.opening] / kGames;
            for (const auto& [opening, chance] : chances) squares += chance * chance / kGames;
        }
        INFO(rule);
        CHECK(std::abs(truth - squares) < 0.04);
    }
}

TEST_CASE("announced moves tell of the opening behind them") {
    const auto weight_of_truth = [](int turn) {
        double weight = 0;
        for (Setup setup = setup_of({"even", "greedy"}, 1, {"opening_soldiers=6"}); setup.index < 4;
             ++setup.index) {
            const Match match = played(setup, {.turn = turn});
            const Side& real = StateRef(match.state()).as<BoroughBattle>().sides[kSecond];
            for (const Particle& world : inferred(match, kFirst).cases)
                weight += world.state.sides[kSecond].opening == real.opening ? world.weight : 0;
        }
        return weight;
    };
    CHECK(weight_of_truth(8) > 2 * weight_of_truth(0));
}

TEST_CASE("a seat's figures do not depend on what it has not seen") {
    std::vector<Evaluation> answers;
    for (const std::string secret : {"place A, place A, place A, base A, base B, turns 3",
                                     "place B, place C, place B, base A, base C, turns 4"}) {
        Match match(setup_of({"human", "human"}, 1, kTiny));
        play_moves(match, "place A, place B, place C, " + secret + ", reinforce A, reinforce B");
        answers.push_back(forecast(match, kFirst, Sight::Own));
    }
    CHECK(answers[0].chance == answers[1].chance);
    CHECK(answers[0].odds_now == answers[1].odds_now);
    for (const MoveValue& value : answers[0].moves)
        CHECK(answers[1].find(value.move)->chance == value.chance);
}

TEST_CASE("master stands in for those who cannot be played out, and the model says so") {
    const Match match(setup_of({"human", "mcts"}, 1, kTiny));
    Analysts analysts(match.setup().game);
    const Analyst& analyst = analysts.of(seated_options(match, match.line(), kFirst, Sight::All));
    CHECK(analyst.stand_in(kFirst) == "master");
    CHECK_SAYS(analyst.model(), "standing in for a person");
    CHECK_SAYS(analyst.model(), "standing in for mcts, which is too slow");
    const Match gone(setup_of({"greedy", "master:file=no-such.policy"}, 1, kTiny));
    CHECK(forecast(gone, kFirst, Sight::Own, Effort::Quick).moves.size() == 3);
}

TEST_CASE(
    "under any rules, players, override or edit, a review against the real opponent adds up") {
    Rng rng(21);
    const Names rivals{"greedy", "master", "mirror", "even"};
    for (int trial = 0; trial < 12; ++trial) {
        Setup setup{.game = random_rules(find_game("borough"), rng, 3),
                    .players = {{rivals[trial % 4]}, {rivals[trial / 3]}},
                    .seed = rng.next()};
        if (trial % 2 == 0) setup.turns = rng.below(5);
        if (std::get<std::int64_t>(setup.game->settings()["opening_soldiers"]) > 8) continue;
        Match match = played(setup, {.turn = 1});
        if (trial % 3 == 0 && !match.over()) match.reroll(trial);
        play_on(match);
        Analysts analysts(setup.game);
        const LuckBreakdown sums =
            review_seat(match, match.line(), own_options(match, match.line(), trial % 2), analysts,
                        Effort::Quick)
                .breakdown;
        CHECK(sums.start + sums.skill + sums.luck() + sums.other == doctest::Approx(sums.end));
        CHECK(sums.skill >= -1);
    }
}

TEST_CASE("a bot that always loses is not told that it was unlucky") {
    Setup setup =
        setup_of({"pattern:opening=3+0+0,cycle=A", "even"}, 2, tiny_with("scoring=majority"));
    REQUIRE(play_bout(setup, 200, {}).tally.wins[kFirst] == 0);
    const Match match = played(setup);
    Analysts analysts(setup.game);
    const LuckBreakdown sums =
        review_seat(match, match.line(), own_options(match, match.line(), kFirst), analysts,
                    Effort::Full)
            .breakdown;
    CHECK(std::abs(sums.luck()) < 0.05);
    CHECK(sums.skill == doctest::Approx(-sums.start).epsilon(0.05));
    CHECK(forecast(Match(setup), kFirst, Sight::Own).chance == 0);
}
