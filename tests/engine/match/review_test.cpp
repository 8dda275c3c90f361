#include "engine/match/review.h"

#include "tests/support/helpers.h"
#include "tests/support/random_rules.h"

using namespace borough;
using namespace borough::test;

namespace {

const Names kShort{"turns_min=3", "turns_max=6", "opening_soldiers=4"};

double unexplained(const LuckBreakdown& breakdown) {
    return breakdown.start + breakdown.skill + breakdown.luck() + breakdown.other - breakdown.end;
}

/// The seat picks by the hints, or picks the worst move once building has begun.
Match played_by(const Setup& setup, const AnalysisOptions& options, Analysts& analysts,
                bool badly = false) {
    Match match(setup);
    while (play_on(match) == Halt::Person) {
        const Evaluation values = analysts.of(options).evaluate(match.state(), Effort::Full, {});
        const bool errs = badly && match.game().turn(match.state()) != kSetUp;
        const Move move = errs ? std::ranges::min(values.moves, {}, &MoveValue::chance).move
                               : values.best()->move;
        match.play({.actor = options.seat, .move = move, .player = "human"});
    }
    return match;
}

}  // namespace

TEST_CASE("grades begin at 5, 10 and 15 points, and never within the margin") {
    CHECK(grade_of(0.049, 0) == Grade::Fine);
    CHECK(grade_of(0.25 - 0.2, 0) == Grade::Inaccuracy);
    CHECK(grade_of(0.10, 0) == Grade::Mistake);
    CHECK(grade_of(0.15, 0.1) == Grade::Blunder);
    CHECK(grade_of(0.9, 0) == Grade::Blunder);
    CHECK(grade_of(0.12, 0.13) == Grade::Fine);
}

TEST_CASE("a game played wholly by the hints has no flagged move, for a fresh reviewer" *
          doctest::test_suite("slow")) {
    int seed = 0;
    for (const char* rule :
         {"setup=secret", "reinforcements=simultaneous", "scouts=1", "marches=1"}) {
        Names rules = kShort;
        rules.emplace_back(rule);
        const Seat seat = ++seed % 2;
        const Setup setup = setup_of(
            seat == 0 ? Names{"human", "classic"} : Names{"classic", "human"}, seed, rules);
        const BotChoice classic{"classic", {}};
        const AnalysisOptions options{
            .seat = seat, .opposition = Opposition::Real, .assume = classic, .rival = classic};
        Analysts hints(setup.game);
        const Match match = played_by(setup, options, hints);
        CHECK(own_options(match, match.line(), seat) == options);
        Analysts fresh(setup.game);
        const SeatReview review = review_seat(match, match.line(), options, fresh, Effort::Full);
        CHECK(flagged_words(review) == "no move is flagged");
        CHECK(review.breakdown.skill == doctest::Approx(0));
        CHECK(review.moves.size() >= 5);
    }
}

TEST_CASE("bad moves are flagged with the better one, and count against skill alone") {
    const Setup setup = setup_of({"human", "classic"}, 4, kShort);
    const AnalysisOptions options{.assume = {"classic", {}}};
    Analysts analysts(setup.game);
    const Match match = played_by(setup, options, analysts, true);
    const SeatReview review = review_seat(match, match.line(), options, analysts, Effort::Full);
    CHECK(review.count(Grade::Blunder) + review.count(Grade::Mistake) > 0);
    double lost = 0;
    for (const GradedMove& move : review.moves) {
        lost += move.loss;
        if (move.grade == Grade::Fine) continue;
        const Evaluation values =
            analysts.of(options).evaluate(match.node(move.from).state, Effort::Full, {});
        CHECK(move.better_moves == std::vector{values.best()->move});
        CHECK(move.loss ==
              doctest::Approx(values.chance - values.find(match.node(move.to).step.move)->chance));
    }
    CHECK(review.breakdown.skill == doctest::Approx(-lost));
}

TEST_CASE("a bad opening is graded as one decision, and a whole better one is named") {
    Names rules = kShort;
    rules.emplace_back("scoring=majority");
    const Match match = played(setup_of({"pattern:opening=4+0+0+0+0", "even"}, 1, rules));
    Analysts analysts(match.setup().game);
    const GradedMove opening = review_seat(match, match.line(), own_options(match, match.line(), 0),
                                           analysts, Effort::Full)
                                   .moves[0];
    CHECK(opening.played == "4-0-0-0-0");
    CHECK(opening.grade != Grade::Fine);
    CHECK(opening.better_moves.size() == 4);
}

TEST_CASE("an opening never loses more than there was, and a good one is not flagged") {
    const auto opening_of = [](const std::string& player) {
        Setup setup =
            setup_of({player, "random"}, 5,
                     {R"(boroughs=["A","B","C","D"])", "weights=[1,2,3,4]", "opening_soldiers=24",
                      "turns_min=0", "turns_max=0", "scoring=majority", "base_multiplier=1"});
        const Match match = played(setup);
        Analysts analysts(setup.game);
        return review_seat(match, match.line(), own_options(match, match.line(), 0), analysts,
                           Effort::Full)
            .moves[0];
    };
    const GradedMove bad = opening_of("pattern:opening=24+0+0+0");
    CHECK(bad.chance > 0.95);
    CHECK(bad.loss > 0.9);
    CHECK(bad.loss <= bad.chance);
    CHECK(opening_of("pattern:opening=0+0+12+12").grade == Grade::Fine);
}

TEST_CASE("each kind of luck averages to nothing when the model is the truth") {
    const Names rules{"boroughs=[\"A\",\"B\",\"C\"]", "turns_min=1", "turns_max=3",
                      "opening_soldiers=2"};
    Setup setup = setup_of({"even", "classic"}, 9, rules);
    Analysts analysts(setup.game);
    constexpr int kGames = 1500;
    std::array<double, 3> mean{};
    std::array<double, 3> size{};
    for (; setup.index < kGames; ++setup.index) {
        const Match match = played(setup);
        const LuckBreakdown breakdown =
            review_seat(match, match.line(), own_options(match, match.line(), 0), analysts,
                        Effort::Full)
                .breakdown;
        const std::array lucks{breakdown.rival, breakdown.set_up, breakdown.turn_count};
        for (std::size_t kind = 0; kind < lucks.size(); ++kind) {
            mean[kind] += lucks[kind] / kGames;
            size[kind] += std::abs(lucks[kind]) / kGames;
        }
    }
    for (std::size_t kind = 0; kind < mean.size(); ++kind) {
        CHECK(std::abs(mean[kind]) < 0.03);
        CHECK(size[kind] > 0.05);
    }
}

TEST_CASE("the model fits whoever made the other seat's set-up") {
    const auto assumed = [](const Match& match) {
        return own_options(match, match.line(), 0).assume.name;
    };
    Match match = played(setup_of({"even", "random"}, 1, kShort));
    match.set_player(1, {"greedy"});
    CHECK(assumed(match) == "random");
    CHECK(own_options(match, match.line(), 0).rival.name == "random");
    CHECK(seated_options(match, match.line(), 0, Sight::Own).rival.name == "greedy");
    match.go_to(match.line()[4]);
    play_moves(match, "place mist");
    CHECK(assumed(match) == "broad");
    CHECK(assumed(Match(setup_of({"even", "human"}, 1))) == "broad");
}

TEST_CASE("edits in a row are reckoned as one, also at the end of the line") {
    const auto reckoned = [](const std::vector<int>& values) {
        Match match = played(setup_of({"even", "classic"}, 3, kShort), {.turn = 1});
        const int field = find_field(match.game().fields(), "first.opening.mist");
        for (const int value : values) match.edit(field, value);
        Analysts analysts(match.setup().game);
        const AnalysisOptions options{0, Sight::All};
        return review_seat(match, match.line(), options, analysts, Effort::Full).breakdown;
    };
    const LuckBreakdown many = reckoned({9, 1, 30});
    CHECK(many.other == doctest::Approx(reckoned({30}).other));
    CHECK(many.end > reckoned({}).end);
    CHECK(unexplained(many) == doctest::Approx(0));
}

TEST_CASE("under any rules, override or edit, the breakdown adds up to the result" *
          doctest::test_suite("slow")) {
    Rng rng(11);
    for (int trial = 0; trial < 14; ++trial) {
        Setup setup{.game = random_rules(find_game("borough"), rng, 3),
                    .players = {{"random"}, {"random"}},
                    .seed = rng.next()};
        setup.turns = rng.below(5);
        if (std::get<std::int64_t>(setup.game->settings()["opening_soldiers"]) > 20) continue;
        Match match = played(setup, {.turn = 1});
        if (trial % 3 == 0 && !match.over()) match.reroll(trial);
        play_on(match);
        Analysts analysts(setup.game);
        const AnalysisOptions options{trial % 2, static_cast<Sight>(trial / 2 % 2),
                                      static_cast<Opposition>(trial % 8 == 0)};
        const LuckBreakdown breakdown =
            review_seat(match, match.line(), options, analysts, Effort::Quick).breakdown;
        CHECK(unexplained(breakdown) == doctest::Approx(0));
        const Seat winner = match.game().outcome(match.state()).winner;
        CHECK(breakdown.end == (winner == kNobody ? 0.5 : winner == options.seat ? 1 : 0));
    }
}

TEST_CASE("skill never reads below a whole game, though luck gives back what it throws away") {
    Setup setup = setup_of({"human", "random"}, 4,
                           {R"(boroughs=["A","B","C"])", "turns_min=1", "turns_max=12",
                            "opening_soldiers=1", "scoring=majority"});
    Analysts analysts(setup.game);
    const AnalysisOptions options{0, Sight::All};
    int netted = 0;
    for (; setup.index < 40; ++setup.index) {
        const Match match = played_by(setup, options, analysts, true);
        const SeatReview review = review_seat(match, match.line(), options, analysts, Effort::Full);
        double lost = 0;
        for (const GradedMove& move : review.moves) lost += move.loss;
        netted += lost > 1 ? 1 : 0;
        CHECK(review.breakdown.skill == doctest::Approx(-std::min(lost, 1.0)));
        CHECK(unexplained(review.breakdown) == doctest::Approx(0));
    }
    CHECK(netted > 0);
}
