#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/lab/statistics.h"
#include "engine/lab/tournament.h"
#include "engine/lab/tuner.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

Tournament field_of_bots(const Names& bots, std::uint64_t games, const Names& rules = {}) {
    Tournament tournament{setup_of({}, 1, rules), {}, {}, games};
    for (const std::string& bot : bots)
        tournament.players.push_back(PlayerSpec::parse(tournament.setup.game->kind(), bot));
    return tournament;
}

double expected_share(double gap) {
    return 1 / (1 + std::pow(10, -gap / 400));
}

/// At a full fit, each entrant's score is what the ratings expect. The added draw may explain half
/// a game.
void check_converged(const std::vector<Placing>& placings) {
    const auto per_pair =
        static_cast<double>(placings[0].record.games()) / static_cast<double>(placings.size() - 1);
    double worst = 0;
    for (const Placing& one : placings) {
        double expected = -per_pair / 2;
        for (const Placing& other : placings)
            expected += per_pair * expected_share(one.elo - other.elo);
        worst = std::max(worst, std::abs(expected - one.record.score()));
    }
    CHECK(worst < 0.501);
}

std::vector<Caveat> caveats_of(const Crosstable& table) {
    std::vector<Caveat> caveats;
    for (const Placing& placing : standings(table)) caveats.push_back(placing.caveat);
    return caveats;
}

}  // namespace

TEST_CASE("ratings converge in a field with tiers, however many games it plays") {
    for (const std::uint64_t games : {10ULL, 10'000ULL, 1'000'000'000ULL}) {
        for (const std::uint64_t upsets : {0, 1}) {
            Crosstable table;
            for (std::size_t other = 1; other < 7; ++other) {
                for (std::size_t one = 0; one < other; ++one) {
                    const std::uint64_t lost = one / 2 == other / 2 ? games * 2 / 5 : upsets;
                    table.add(7, one, other, {games - lost, 0, lost});
                }
            }
            check_converged(standings(table));
        }
    }
}

TEST_CASE("ratings converge in a large field, and find the strengths that made it") {
    constexpr std::size_t kField = 300;
    const auto strength = [](std::size_t entrant) {
        return 2.0 * static_cast<double>(entrant) + (entrant < kField / 2 ? 0 : 900);
    };
    Crosstable table;
    for (std::size_t other = 1; other < kField; ++other) {
        for (std::size_t one = 0; one < other; ++one) {
            const auto won = static_cast<std::uint64_t>(
                std::llround(1e6 * expected_share(strength(one) - strength(other))));
            table.add(kField, one, other, {won, 0, 1'000'000 - won});
        }
    }
    const std::vector<Placing> placings = standings(table);
    check_converged(placings);
    CHECK(placings.front().elo - placings.back().elo ==
          doctest::Approx(strength(kField - 1)).epsilon(0.001));
}

TEST_CASE("the ratings' intervals cover about 95%, and are no wider than that needs") {
    constexpr int kRuns = 120;
    for (Tournament tournament :
         {field_of_bots({"classic", "random", "even", "pattern"}, 40, {"turns_max=10"}),
          field_of_bots({"classic", "random"}, 120, {"handicap=15", "turns_max=10"})}) {
        std::vector<std::vector<Placing>> by_entrant(tournament.size());
        for (tournament.setup.seed = 0; tournament.setup.seed < kRuns; ++tournament.setup.seed) {
            for (const Placing& placing : standings(play_tournament(tournament, {1})))
                by_entrant[placing.entrant].push_back(placing);
        }
        for (const std::vector<Placing>& runs : by_entrant) {
            double mean = 0;
            for (const Placing& run : runs) mean += run.elo / kRuns;
            double variance = 0;
            double error = 0;
            int covered = 0;
            for (const Placing& run : runs) {
                variance += (run.elo - mean) * (run.elo - mean) / (kRuns - 1);
                error += run.elo_error / kRuns;
                covered += std::abs(run.elo - mean) <= run.elo_error ? 1 : 0;
            }
            INFO(tournament.name(runs[0].entrant), " among ", tournament.size());
            CHECK(covered >= 0.9 * kRuns);
            CHECK(error < 1.4 * kZ95 * std::sqrt(variance));
        }
    }
}

TEST_CASE("a rating that the games cannot bound says so") {
    using enum Caveat;
    Crosstable chain;
    chain.add(3, 0, 1, {4, 0, 0});
    chain.add(3, 0, 2, {4, 0, 0});
    Crosstable top = chain;
    chain.add(3, 1, 2, {4, 0, 0});
    top.add(3, 1, 2, {3, 1, 0});
    CHECK(caveats_of(chain) == std::vector{NoUpperLimit, NoLimit, NoLowerLimit});
    CHECK(caveats_of(top) == std::vector{NoUpperLimit, FewSeeds, FewSeeds});
    const Tournament tournament = field_of_bots({"classic", "random", "even"}, 4);
    CHECK(standings_table(tournament, standings(top)).rows[0][6].shown == "no upper limit");
    CHECK(tournament_json(tournament, top)["standings"][0]["elo_caveat"] == "no upper limit");
    CHECK_SAYS(join(standings_notes(tournament, standings(top))), "any amount wider");
    CHECK(caveats_of(play_tournament(field_of_bots({"classic", "classic"}, 10))) ==
          std::vector{None, None});
}

TEST_CASE("with odd games, the order of the entrants decides nothing, and equals share a rank") {
    for (const std::uint64_t games : {1, 3, 131}) {
        const Tournament tournament =
            field_of_bots({"classic", "random", "classic", "even", "classic"}, games);
        const Crosstable table = play_tournament(tournament, {2});
        const Crosstable turned = play_tournament(
            field_of_bots({"classic", "even", "classic", "random", "classic"}, games));
        for (std::size_t at = 0; at < 5; ++at) {
            CHECK(table.totals[at].games() == 4 * games);
            CHECK(table.totals[at].wins == turned.totals[4 - at].wins);
            CHECK(table.totals[at].losses == turned.totals[4 - at].losses);
        }
        CHECK(table.totals[0].wins == table.totals[4].wins);
        const std::vector<Placing> placings = standings(table);
        const Table shown = standings_table(tournament, placings);
        const Json json = tournament_json(tournament, table);
        for (std::size_t at = 0; at < 5; ++at) {
            const auto rank = 1 + std::ranges::count_if(placings, [&](const Placing& other) {
                                  return other.record.score() > placings[at].record.score();
                              });
            CHECK(shown.rows[at][0].stored == std::to_string(rank));
            CHECK(json["standings"][at]["rank"] == rank);
        }
    }
}

TEST_CASE("the tuner says when it misses its target, and when no game is decided") {
    const auto said = [](const Setup& setup, const std::string& vary, double target, bool met) {
        const Tuning tuning{
            Space(setup, {vary}), find_figure(*setup.game, kDecidedWinRate), target, {}, 400};
        const Tuned tuned = tune(tuning);
        CHECK(tuned_json(tuning, tuned)["target_met"] == met);
        CHECK(tuned.fresh_seed < 1'000'000'000'000'000);
        return tuned_text(tuning, tuned);
    };
    CHECK_SAYS(said(setup_of({}, 1), "handicap=0..1", 0.99, false), "misses it");
    CHECK_SAYS(said(setup_of({}, 1), "handicap=0,40", 0.47, true), "within that interval");
    const Setup level =
        setup_of({"even", "even"}, 1,
                 {"turns_min=0", "turns_max=0", "base_multiplier=1", "tie_winner=draw"});
    CHECK_SAYS(said(level, "opening_soldiers=5,10", 0, false), "no game was decided");
    // A candidate that decides nothing does not pass for a win rate of 0.
    CHECK_SAYS(said(level, "handicap=0,1", 0.4, false), "misses it");
}

TEST_CASE("a game lost alone counts as decided") {
    Setup setup{.game = find_game("clearance").make(), .players = {{"random"}}, .seed = 1};
    const Tuning tuning{
        Space(setup, {"luck=0,1"}), find_figure(*setup.game, kWinRate), 0.5, {}, 100};
    const Trial best = *tune(tuning).confirmed;
    REQUIRE(best.tally.no_winner > 0);
    CHECK(best.estimate(tuning)->value == rate(best.tally.wins[0], 100));
    CHECK(best.decided(tuning) == 100);
}
