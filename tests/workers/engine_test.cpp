// Every job of the engine that uses threads, on four and on one, for the thread sanitizer.

#include <nlohmann/json.hpp>

#include "engine/core/analysis.h"
#include "engine/lab/charts.h"
#include "engine/lab/find.h"
#include "engine/lab/sweep.h"
#include "engine/lab/tournament.h"
#include "engine/lab/tuner.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

template <class Work>
void check_threads_change_nothing(Work work) {
    // Four go first, so that whatever is built on first use is built by several at once.
    const auto together = work(Execution{4});
    CHECK(together == work(Execution{1}));
}

}  // namespace

TEST_CASE("every game's figures, with its default bot") {
    for (const GameKind& kind : catalog()) {
        INFO(kind.name);
        Setup setup{.game = kind.make(kind.presets.back().settings), .seed = 1};
        setup.complete();
        check_threads_change_nothing([&](const Execution& execution) {
            const Study study = study_batch({setup, 8}, setup, true, execution);
            return charts_table(make_charts(*setup.game, setup.game.get(), study)).csv();
        });
    }
}

TEST_CASE("sweeps, tuning, tournaments and searches") {
    const Setup setup = setup_of({"greedy", "random"}, 2);
    for (const Space& space :
         {Space(setup, {"handicap=-1..1"}), Space(setup_of({}, 2), {"handicap=-1..1"}),
          Space({find_game("clearance").make(), {{"smart"}}, 2}, {"credits=10,20"})}) {
        check_threads_change_nothing([&](const Execution& execution) {
            Sweep sweep{space, 300};
            play_sweep(sweep, true, execution);
            return sweep_table(sweep).csv();
        });
    }
    const Tuning tuning{.space = Space(setup, {"handicap=-2..2"}),
                        .figure = find_figure(*setup.game, kWinRate),
                        .limits = {Limit(*setup.game, "turns > 24 under 50%")},
                        .games = 400};
    check_threads_change_nothing(
        [&](const Execution& execution) { return tuned_text(tuning, tune(tuning, execution)); });
    const Tournament tournament{setup, {{"greedy"}, {"even"}, {"expert", {{"samples", 8}}}}, {}, 6};
    check_threads_change_nothing([&](const Execution& execution) {
        return tournament_json(tournament, play_tournament(tournament, execution)).dump();
    });
    check_threads_change_nothing([&](const Execution& execution) {
        return find_games({setup, 2000}, Condition(*setup.game, "turns == 25"), 20, execution).hits;
    });
}

TEST_CASE("the solver and its samples") {
    Setup setup = setup_of({"greedy", "classic"}, 3, {"turns_min=6", "turns_max=8"});
    const Match match = played(setup, {.turn = 1});
    for (const AnalysisOptions& options :
         {AnalysisOptions{.sight = Sight::All}, AnalysisOptions{.assume = {"classic", {}}},
          AnalysisOptions{.budget = {.seconds = 0}}}) {
        check_threads_change_nothing([&](const Execution& execution) {
            return setup.game->kind()
                .make_analyst(*setup.game, options)
                ->evaluate(match.state(), Effort::Full, execution)
                .chance;
        });
    }
}

TEST_CASE("external bots") {
    const Setup setup =
        setup_of({"exec:python3 '" BOROUGH_SOURCE_DIR "/tools/examples/bots/example_bot.py'"}, 4);
    check_threads_change_nothing(
        [&](const Execution& execution) { return simulate({setup, 8}, execution); });
}
