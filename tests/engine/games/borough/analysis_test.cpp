#include <fmt/format.h>

#include <map>

#include "engine/core/game_adapter.h"
#include "engine/games/borough/analysis/solver.h"
#include "engine/games/borough/game.h"
#include "engine/match/review.h"
#include "tests/support/helpers.h"
#include "tests/support/random_formulas.h"

using namespace borough;
using namespace borough::battle;
using namespace borough::test;

namespace {

struct Case {
    State state;
    double chance;
};
using Cases = std::vector<Case>;

/// Plain expectimax through the real rules. The seat must make the same move in every case.
class BruteForce {
public:
    BruteForce(const BoroughBattle& game, const AnalysisOptions& options, int lowest, int highest)
        : game_(game), options_(options), lowest_(lowest), highest_(highest) {}

    double odds(const Cases& cases) const {
        double sum = 0;
        for (const Case& one : cases) {
            const Seat winner = game_.outcome(one.state).winner;
            if (winner == options_.seat) sum += one.chance;
            if (winner == kNobody && options_.counts_draws) sum += one.chance / 2;
        }
        return sum;
    }

    double after(Cases cases, int borough) const {
        const bool ends_turn = cases[0].state.actor == kSecond;
        for (Case& one : cases) {
            one.state.overridden_turns = kMaxTurns;
            game_.apply(one.state, make_move(Verb::Reinforce, borough));
        }
        const int turn = cases[0].state.turn;
        double later = 0;
        for (int count = turn; count <= highest_; ++count) later += weight(count);
        const double ends = ends_turn ? weight(turn) / later : 0;
        return ends * odds(cases) + (ends < 1 ? (1 - ends) * value(cases) : 0);
    }

    double value(const Cases& cases) const {
        std::vector<double> values;
        for (int borough = 0; borough < game_.rules().count; ++borough)
            values.push_back(after(cases, borough));
        if (cases[0].state.actor == options_.seat) return std::ranges::max(values);
        if (options_.opposition == Opposition::Perfect) return std::ranges::min(values);
        double sum = 0;
        for (const double one : values) sum += one / game_.rules().count;
        return sum;
    }

private:
    double weight(int count) const {
        const Rules& rules = game_.rules();
        if (count < lowest_) return 0;
        const bool is_even = rules.turn_odds.empty() || options_.count_known;
        return is_even ? 1 : static_cast<double>(rules.turn_odds[count - rules.turns_min]);
    }

    const BoroughBattle& game_;
    AnalysisOptions options_;
    int lowest_;
    int highest_;
};

Names small_rules(Rng& rng, int boroughs, int turns, bool may_be_large = true) {
    Names names;
    Names weights;
    for (int borough = 0; borough < boroughs; ++borough) {
        names.push_back(fmt::format("\"Place {}\"", borough));
        weights.push_back(std::to_string(rng.below(2) == 0 ? 1 : rng.between(1, 4)));
    }
    const auto one_of = [&](const Names& words) {
        return words[rng.below(static_cast<int>(words.size()))];
    };
    const int fewest = rng.between(0, turns);
    const bool is_written = rng.below(2) == 0;
    const bool is_even = rng.below(2) == 0;
    return {"knobs.knob=1.5",
            "formula=" + (is_written ? random_formula(rng, may_be_large) : "\"\""),
            "turn_odds=" + (is_even ? "[]" : value_text(random_turn_odds(rng, turns - fewest + 1))),
            fmt::format("boroughs=[{}]", join(names)),
            fmt::format("weights=[{}]", join(weights)),
            fmt::format("opening_soldiers={}", rng.between(1, 4)),
            fmt::format("handicap={}", rng.between(-1, 1)),
            fmt::format("turns_min={}", fewest),
            fmt::format("turns_max={}", turns),
            "scoring=" + one_of({"ratio", "ratio", "difference", "majority"}),
            fmt::format("ratio_offset={}", rng.below(2)),
            fmt::format("points_cap={}", rng.below(4)),
            fmt::format("base_multiplier={}", rng.between(1, 3)),
            fmt::format("capture_multiplier={}", rng.between(1, 2)),
            "borough_tiebreak=" + one_of({"true", "false"}),
            "tie_winner=" + one_of({"first", "second", "draw"})};
}

/// Every way in which `classic` can have set up, with its chance.
Cases classic_set_ups(const Rules& rules, const State& truth, Seat seat) {
    const Seat rival = rival_of(seat);
    Cases cases{{truth, 1}};
    cases[0].state.sides[rival].opening = first_spread(rules.count, rules.opening_size[rival]);
    for (int borough = 0; borough < rules.count - 1; ++borough) {
        for (Case one : std::exchange(cases, {})) {
            Army& opening = one.state.sides[rival].opening;
            one.chance /= opening[rules.count - 1] + 1;
            for (; opening[rules.count - 1] >= 0; --opening[rules.count - 1], ++opening[borough])
                cases.push_back(one);
        }
    }
    if (seat == kSecond || !rules.has_bases) return cases;
    for (Case one : std::exchange(cases, {})) {
        one.chance /= rules.count - 1;
        for (int base = 0; base < rules.count; ++base) {
            one.state.sides[rival].base = base;
            if (base != truth.sides[seat].base) cases.push_back(one);
        }
    }
    return cases;
}

/// Checks every position of one random game that has at most `reach` turns left.
int check_game(std::uint64_t seed, AnalysisOptions options, int boroughs, int reach) {
    Rng rng(mix64(seed));
    options.counts_draws = seed % 5 != 0;
    const int turns = reach + rng.below(3);
    const Names rules = small_rules(rng, boroughs, turns);
    INFO(join(rules, " "), ", seed ", seed, ", seat ", options.seat);
    const Match match = played(setup_of({"random", "random"}, seed, rules));
    const BoroughBattle& game = typed_game<BoroughBattle>(match.game());
    Analysts analysts(match.setup().game);
    int checked = 0;
    for (const NodeId id : match.line()) {
        const State& state = StateRef(match.node(id).state).as<BoroughBattle>();
        const int highest = options.count_known ? state.turns() : turns;
        if (state.phase != Phase::Building || highest - state.turn > reach) continue;
        const BruteForce search(game, options,
                                options.count_known ? highest : game.rules().turns_min, highest);
        const Cases cases = options.sight == Sight::All
                                ? Cases{{state, 1}}
                                : classic_set_ups(game.rules(), state, options.seat);
        const Evaluation got =
            analysts.of(options).evaluate(match.node(id).state, Effort::Full, {});
        CHECK(got.exact);
        CHECK(got.chance == doctest::Approx(search.value(cases)));
        CHECK(got.odds_now == doctest::Approx(search.odds(cases)));
        CHECK(std::ssize(got.moves) == (state.actor == options.seat ? boroughs : 0));
        for (const MoveValue& value : got.moves)
            CHECK(value.chance == doctest::Approx(search.after(cases, target_of(value.move))));
        ++checked;
    }
    return checked;
}

Evaluation evaluation(const Match& match, AnalysisOptions options,
                      const Execution& execution = {}) {
    options.seat = match.actor();
    return Analysts(match.setup().game)
        .of(options)
        .evaluate(match.state(), Effort::Full, execution);
}

Match after_turns(int turns, const Names& rules = {}, std::uint64_t seed = 3) {
    Setup setup = setup_of({"random", "classic"}, seed, rules);
    setup.turns = 40;
    return played(setup, {.turn = turns});
}

const AnalysisOptions kRevealed{.sight = Sight::All};
const AnalysisOptions kOwn{.assume = {"classic", {}}};

}  // namespace

TEST_CASE("with everything revealed, the solver agrees with brute force for both seats" *
          doctest::test_suite("simd")) {
    int checked = 0;
    for (int seed = 0; seed < 96; ++seed) {
        const AnalysisOptions options{seed % 2, Sight::All, static_cast<Opposition>(seed / 2 % 2),
                                      seed / 4 % 3 == 0};
        const int boroughs = 2 + seed / 12 % 6;
        checked += check_game(seed, options, boroughs, boroughs < 4 ? 4 : boroughs < 6 ? 3 : 2);
    }
    CHECK(checked > 250);
}

TEST_CASE("with what the seat knew, the solver agrees with brute force for both seats" *
          doctest::test_suite("simd")) {
    int checked = 0;
    for (int seed = 0; seed < 36; ++seed) {
        AnalysisOptions options = kOwn;
        options.seat = seed % 2;
        options.count_known = seed / 2 % 3 == 0;
        const int boroughs = 2 + seed / 6 % 4;
        checked += check_game(seed, options, boroughs, boroughs < 4 ? 3 : 2);
    }
    CHECK(checked > 80);
}

TEST_CASE("the ring of waves and narrow cells give the values of a solution kept whole" *
          doctest::test_suite("simd")) {
    Rng rng(5);
    for (int trial = 0; trial < 24; ++trial) {
        const int boroughs = 2 + trial / 4;
        const int turns = std::array{24, 22, 12, 8, 6, 5}[trial / 4];
        const auto game = game_with(small_rules(rng, boroughs, turns, false));
        const Rules& rules = typed_game<BoroughBattle>(*game).rules();
        const Subgame subgame{
            .seat = trial % 2,
            .moves_last = trial % 2 == 1,
            .perfect = trial / 2 % 2 == 1,
            .mine = {3, 1},
            .theirs = {1, 3},
            .base = 0,
            .turns = turns_possible(rules, {.own = {}, .other = {}, .phase = Phase::Building}),
            .secrets = std::make_shared<Secrets>(Secrets{{{{}, 1, 1}}}),
            .counts_draws = rules.tie_winner == TieWinner::Draw};
        const auto whole = solve(rules, subgame, {Cells::Wide, subgame.last_depth(), {}}, {1});
        for (const Cells cells : {Cells::Wide, Cells::Narrow}) {
            const auto swept = solve(rules, subgame, {cells, 1, {}}, {2});
            for (int borough = 0; borough < boroughs; ++borough) {
                CHECK(std::abs(swept->chance(subgame, borough) - whole->chance(subgame, borough)) <=
                      (cells == Cells::Wide ? 0 : Solution::kTolerance));
            }
        }
    }
}

TEST_CASE("a peak in the middle of a formula keeps a large job out of narrow cells") {
    const auto plan_for = [](const Names& settings) {
        const auto game = game_with(settings);
        const Rules& rules = typed_game<BoroughBattle>(*game).rules();
        const View start{.own = {}, .other = {}, .phase = Phase::Building};
        return plan_solution(rules, {.base = 0,
                                     .turns = turns_possible(rules, start),
                                     .secrets = std::make_shared<Secrets>(Secrets{{{{}, 1, 1}}})})
            .cells;
    };
    CHECK(plan_for({}) == Cells::Narrow);
    CHECK(plan_for({"formula=if(mine - theirs = 2, 50, mine > theirs)"}) == Cells::Narrow);
    CHECK(plan_for({"formula=if(mine - theirs = 2, 5000, mine > theirs)"}) == Cells::Wide);
    CHECK(plan_for({"turn_odds=[99999,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]"}) == Cells::Wide);
}

TEST_CASE("under a total the answer is sampled and says so, and its last move is right") {
    const Match match = after_turns(24, {"total=held * held - points"});
    const Evaluation got = evaluation(match, kRevealed);
    CHECK_FALSE(got.exact);
    CHECK_SAYS(got.method, "does not model a total");
    const BruteForce search(typed_game<BoroughBattle>(match.game()), kRevealed, 10, 25);
    const Cases now{{StateRef(match.state()).as<BoroughBattle>(), 1}};
    CHECK(got.odds_now == search.odds(now));
    for (const MoveValue& value : got.moves)
        CHECK(std::abs(value.chance - search.after(now, target_of(value.move))) <=
              2 * value.margin);
}

TEST_CASE("a solved position answers for those that follow, with no more work") {
    Match match = after_turns(14);
    Analysts analysts(match.setup().game);
    Analyst& analyst = analysts.of(kOwn);
    CHECK(analyst.evaluate(match.state(), Effort::Quick, {}).provisional);
    CHECK(analyst.evaluate(match.state(), Effort::Full, {}).exact);
    play_on(match, {.turn = 15});
    // Any solving or sampling would be cancelled at once.
    std::stop_source stop;
    stop.request_stop();
    const Evaluation later = analyst.evaluate(match.state(), Effort::Quick, {0, stop.get_token()});
    CHECK(later.exact);
    CHECK(later.chance == doctest::Approx(evaluation(match, kOwn).chance));
    CHECK_THROWS_AS(evaluation(match, kOwn, {0, stop.get_token()}), Cancelled);
}

TEST_CASE("a seat's values do not depend on what it cannot see") {
    for (const int turns : {2, 20}) {
        Match match = after_turns(turns);
        const Evaluation before = evaluation(match, kOwn, {1});
        match.edit(find_field(match.game().fields(), "second.opening.mist"), 9);
        match.set_turns(23);
        const Evaluation after = evaluation(match, kOwn, {2});
        for (int at = 0; at < 5; ++at) CHECK(after.moves[at].chance == before.moves[at].chance);
        CHECK(after.odds_now == before.odds_now);
    }
}

TEST_CASE("a job past the budget is sampled, says why, and comes near the true values") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Match match = after_turns(17, {}, seed);
        const Evaluation truth = evaluation(match, kOwn);
        AnalysisOptions tight = kOwn;
        tight.budget = seed % 2 == 0 ? Budget{0, 1000} : Budget{10, 0};
        const Evaluation sampled = evaluation(match, tight);
        CHECK_FALSE(sampled.exact);
        CHECK_SAYS(sampled.method, seed % 2 == 0 ? "the budget is 0 s" : "the budget is 0 MiB");
        CHECK(sampled.margin > 0);
        CHECK(sampled.chance <= truth.chance + sampled.margin);
        CHECK(sampled.chance >= truth.chance - 0.06);
    }
    const Evaluation vast = evaluation(after_turns(0, {"turns_max=200"}), kRevealed);
    CHECK_FALSE(vast.exact);
    CHECK_SAYS(vast.method, "solving would take over a million s");
}

TEST_CASE("the budget bounds the sampling too, and the answer says what it is") {
    Names boroughs;
    for (int at = 0; at < 16; ++at) boroughs.push_back(fmt::format("\"B{}\"", at));
    const Match match = after_turns(0, {fmt::format("boroughs=[{}]", join(boroughs)),
                                        "turns_max=200", "marches=3", "opening_soldiers=40"});
    const AnalysisOptions options{.assume = {"expert", {}}, .budget = {0}};
    const Evaluation hasty = evaluation(match, options);
    CHECK_SAYS(hasty.method, "all that the budget allows and too few to rank close moves");
    CHECK(hasty.margin > 0.1);
    CHECK_SAYS(Analysts(match.setup().game).of(options).model(), "too little to watch expert");
}

TEST_CASE("a first answer says that the broad model stands in") {
    const Match match = after_turns(22);
    const Evaluation first = Analysts(match.setup().game)
                                 .of({.assume = {"greedy", {}}})
                                 .evaluate(match.state(), Effort::Quick, {});
    CHECK_SAYS(first.method, "The broad model stands in until greedy has been watched");
}

TEST_CASE("a move that draws is best beside those that lose, solved or sampled, and in review") {
    for (const char* scouts : {"scouts=0", "scouts=1"}) {
        Match match(setup_of(
            {"human", "human"}, 1,
            {R"(boroughs=["North","Middle","South"])", "opening_soldiers=4", "turns_min=1",
             "turns_max=1", "scoring=majority", "base_multiplier=1", "tie_winner=draw", scouts}));
        play_moves(match,
                   "place south, place south, place south, place south, place north, place north, "
                   "place south, place south, turns 1, reinforce middle");
        const Evaluation values = evaluation(match, kRevealed);
        CHECK(values.exact == (scouts == std::string("scouts=0")));
        CHECK(match.game().words(values.best()->move).text == "reinforce middle");
        CHECK(values.chance == 0.5);
        play_moves(match, "reinforce north");
        Analysts analysts(match.setup().game);
        const SeatReview review =
            review_seat(match, match.line(), {kSecond, Sight::All}, analysts, Effort::Full);
        CHECK(review.moves.back().loss == 0.5);
        CHECK(review.moves.back().grade == Grade::Blunder);
        CHECK_SAYS(review.model, kDrawIsHalf);
    }
}

TEST_CASE("rules that the solver does not model are sampled, and never called exact") {
    AnalysisOptions perfect = kRevealed;
    perfect.opposition = Opposition::Perfect;
    const auto method = [](const std::string& rule, const AnalysisOptions& options) {
        Setup setup = setup_of({"classic", "classic"}, 1, {rule});
        setup.turns = 25;
        const Match match = played(setup, {.turn = 22});
        const Evaluation got = evaluation(match, options);
        CHECK(got.moves.size() == match.game().legal_moves(match.state()).size());
        CHECK(got.exact == got.method.starts_with("Solved exactly"));
        return got.method;
    };
    CHECK_SAYS(method("scouts=1", kOwn), "does not model scouts and marches");
    CHECK_SAYS(method("marches=1", kRevealed), "does not model scouts and marches");
    CHECK_SAYS(method("reinforcements=hidden", kOwn), "does not model hidden reinforcements");
    CHECK_SAYS(method("reinforcements=hidden", kRevealed), "Solved exactly");
    CHECK_SAYS(method("reinforcements=simultaneous", perfect),
               "a strong player in place of a perfect");
    CHECK_SAYS(method("reinforcements=simultaneous", kOwn), "Solved exactly");
    CHECK_SAYS(method("setup=secret", {.assume = {"greedy", {}}}), "sampled set-ups");
}

TEST_CASE("with simultaneous moves, second's values are the mean over first's unseen move") {
    Setup setup =
        setup_of({"classic", "classic"}, 8, {"reinforcements=simultaneous", "setup=open"});
    setup.turns = 25;
    const Match before = played(setup, {.turn = 24});
    std::array<double, 5> mean{};
    Evaluation blind;
    for (int borough = 0; borough < 5; ++borough) {
        Match match = before;
        match.play_by_hand(std::array{make_move(Verb::Reinforce, borough)});
        for (const MoveValue& value : evaluation(match, kRevealed).moves)
            mean[target_of(value.move)] += value.chance / 5;
        blind = evaluation(match, kOwn);
    }
    for (int borough = 0; borough < 5; ++borough)
        CHECK(blind.moves[borough].chance == doctest::Approx(mean[borough]));
}

TEST_CASE("a scout's finding narrows the secrets, and a model that it rules out gives way") {
    Setup setup = setup_of({"even", "pattern:opening=0+0+0+0+10,base=mist"}, 2, {"scouts=1"});
    setup.turns = 25;
    Match match = played(setup, {.turn = 21});
    play_moves(match, "scout mist, reinforce leaf");
    const Evaluation informed = evaluation(match, kOwn);
    CHECK(informed.exact);
    const BoroughBattle& game = typed_game<BoroughBattle>(match.game());
    const Cases truth{{StateRef(match.state()).as<BoroughBattle>(), 1}};
    CHECK(informed.chance == doctest::Approx(BruteForce(game, kOwn, 10, 25).value(truth)));
    CHECK_SAYS(evaluation(match, {.assume = {"even", {}}}).method, "rules the model out");

    // Second sees first's base, which is not the assumed one.
    Match seen = after_turns(22, {}, 1);
    play_on(seen, {.steps = 1});
    const std::string other = field_of(seen, "first.base") == "leaf" ? "sand" : "leaf";
    CHECK_SAYS(evaluation(seen, {.assume = {"pattern", {{"base", other}}}}).method,
               "rules the model out");
}
