#include <cmath>

#include "engine/lab/charts.h"
#include "engine/lab/comparison.h"
#include "engine/lab/sensitivity.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

double figure_in(const Batch& batch, const std::string& name) {
    const FigureTitle figure = find_figure(*batch.setup.game, name);
    return figure.value_of(pooled(measure(batch, {figure}, {})[0]));
}

}  // namespace

TEST_CASE("figures agree with the games one by one, with and without the kernel") {
    Setup setup = setup_of({"random", "classic"}, 4);
    constexpr int kGames = 300;
    double sum = 0;
    double squares = 0;
    int blow_outs = 0;
    for (Setup each = setup; each.index < kGames; ++each.index) {
        const Match match = played(each);
        const Outcome end = match.game().outcome(match.state());
        const auto margin = static_cast<double>(end.scores[0] - end.scores[1]);
        sum += margin;
        squares += margin * margin;
        const auto won = end.scores[end.winner];
        blow_outs += won >= 3 && won >= 3 * end.scores[1 - end.winner] ? 1 : 0;
    }
    for (const bool kernel : {true, false}) {
        const Batch batch{setup, kGames, kernel};
        CHECK(figure_in(batch, "Blow-outs") == doctest::Approx(1.0 * blow_outs / kGames));
        CHECK(figure_in(batch, "spread of margins") ==
              doctest::Approx(std::sqrt((squares - sum * sum / kGames) / (kGames - 1))));
    }
}

TEST_CASE("every bar that Results shows is the value of some figure") {
    for (const GameKind& kind : catalog()) {
        Setup setup{.game = kind.make({}), .players = {{"random"}}, .seed = 2};
        setup.complete();
        const Batch batch{setup, 12};
        const auto values_of = [&](std::optional<int> bar) {
            const std::vector<Figure> figures = figures_of(*setup.game, bar);
            const auto measured = measure(batch, {figures.begin(), figures.end()}, {});
            std::vector<double> values;
            for (std::size_t at = 0; at < figures.size(); ++at) {
                if (pooled(measured[at]).count > 0)
                    values.push_back(figures[at].value_of(pooled(measured[at])));
            }
            return values;
        };
        const std::vector<double> values = values_of({});
        for (const Chart& chart : make_charts(*setup.game, nullptr, study_batch(batch, {}, true))) {
            for (const ChartBar& bar : chart.bars) {
                if (!chart.named || bar.games == 0) continue;
                INFO(kind.name, ": ", chart.title, ": ", bar.label);
                CHECK(std::ranges::any_of(values, [&](double value) {
                    return std::abs(value - bar.estimate.value) < 1e-9;
                }));
            }
        }
    }
}

TEST_CASE("with a few dozen games, intervals cover the truth and chance is seldom marked") {
    const Setup setup = setup_of({}, 1);
    std::vector<FigureTitle> figures;
    for (const char* name : {"win_rate", "blow_outs", "margin", "margin_spread"})
        figures.push_back(find_figure(*setup.game, name));
    const std::vector<GroupedMoments> truth = measure({setup, 200'000}, figures, {});
    constexpr int kSamples = 300;
    std::vector<int> covered(figures.size());
    int marked = 0;
    for (std::uint64_t seed = 2; seed < 2 + kSamples; ++seed) {
        const auto sample = measure({setup_of({}, seed), 36}, figures, {.threads = 1});
        for (std::size_t at = 0; at < figures.size(); ++at) {
            const double real = figures[at].value_of(pooled(truth[at]));
            const Interval interval = estimate_of(figures[at], pooled(sample[at]))->interval;
            covered[at] += interval.low <= real && real <= interval.high ? 1 : 0;
            marked += contrast_of(figures[at], sample[at], truth[at])->is_beyond_chance() ? 1 : 0;
        }
    }
    for (const int count : covered) CHECK(count >= 0.9 * kSamples);
    CHECK(marked <= 0.02 * kSamples * 4);
}

TEST_CASE("a comparison marks a real difference, and none between equal games") {
    const Setup setup = setup_of({}, 3);
    const std::vector<Variant> variants{{"a", "", setup.game},
                                        {"b", "", game_with({"points_cap=400"})},
                                        {"c", "", game_with({"tie_winner=first"})}};
    const Comparison comparison{setup, variants, compared_figures(variants, {}), 2000};
    std::vector<Column> columns;
    columns.reserve(variants.size());
    for (const Variant& variant : variants)
        columns.push_back(
            {measure({comparison.setup_of(variant), comparison.games}, comparison.figures, {})});
    for (const FigureRow& row : comparison_rows(comparison, columns, {})) {
        CHECK(row.entries[1].contrast->value == 0);
        // Only shared luck can tell 6% from chance this surely.
        if (row.figure.name == kWinRate)
            CHECK(row.entries[2].contrast->margin < row.entries[2].contrast->value / 2);
    }
    CHECK(names_of(differing_rule_rows(variants), &RuleRow::label) ==
          Names{"Points cap", "Full tie goes to"});
}

TEST_CASE("what matters tries bases and the hidden count, and leaves idle rules out") {
    const Setup setup =
        setup_of({}, 1, {"formula=if(mine > theirs, worth * (1 + home), 0)", "knobs.worth=2"});
    const Sensitivity found =
        find_what_matters({setup, 2000}, find_figure(*setup.game, "margin_spread"), {});
    const Names labels = names_of(found.rules, &Sensitivity::Rule::label);
    CHECK(labels[0] == "worth");
    CHECK(found.rules[0].steps[0].contrast.is_beyond_chance());
    CHECK_SAYS(join(labels), "Bases");
    CHECK_SAYS(join(labels), "Hidden turn count");
    CHECK(std::ranges::count(labels, "Points cap") == 0);
}
