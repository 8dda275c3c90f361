#include "engine/lab/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/text.h"

namespace borough {
namespace {

using Shape = FigureKind::Shape;
constexpr int kMostBars = 41;
/// Student's quantile for the spread between kGroups groups.
constexpr double kT95 = 1.998;

std::int64_t total(const Grouped& counts) {
    return std::reduce(counts.begin(), counts.end());
}

/// Every figure is a sum divided by a number of games.
struct Ratio {
    Grouped sum{};
    Grouped games{};
    std::uint64_t example = kNoGame;

    double value() const {
        return static_cast<double>(total(sum)) /
               static_cast<double>(std::max<std::int64_t>(1, total(games)));
    }

    /// How far each group pulls the value from where the others put it.
    std::array<double, kGroups> pulls() const {
        std::array<double, kGroups> pulls{};
        const double mean = value();
        const auto count = static_cast<double>(std::max<std::int64_t>(1, total(games)));
        for (int group = 0; group < kGroups; ++group) {
            pulls[group] =
                (static_cast<double>(sum[group]) - mean * static_cast<double>(games[group])) /
                count;
        }
        return pulls;
    }
};

Estimate difference(const Ratio& one, const Ratio& other) {
    const auto ones = one.pulls();
    const auto others = other.pulls();
    double variance = 0;
    for (int group = 0; group < kGroups; ++group)
        variance += (ones[group] - others[group]) * (ones[group] - others[group]);
    const double half = kT95 * std::sqrt(variance * kGroups / (kGroups - 1));
    const double value = one.value() - other.value();
    return {value, {value - half, value + half}};
}

/// The figure for the bins from `low` to `high`.
Ratio ratio_of(const Figures::Series& series, Shape shape, int low, int high) {
    Ratio ratio;
    for (const auto& [value, bin] : series) {
        const bool inside = value >= low && value <= high;
        if (inside) ratio.example = std::min(ratio.example, bin.example);
        for (int group = 0; group < kGroups; ++group) {
            if (inside || shape == Shape::Shares) ratio.games[group] += bin.games[group];
            if (inside)
                ratio.sum[group] += shape == Shape::Shares ? bin.games[group] : bin.sum[group];
        }
    }
    return ratio;
}

/// One column's counts now and, if it has a counterpart, before.
struct Column {
    const Figures::Series* now;
    const Figures::Series* before = nullptr;

    void add_bar(Chart& chart, std::string label, Seat seat, int low, int high) const {
        const Ratio ratio = ratio_of(*now, chart.shape, low, high);
        ChartBar bar{std::move(label), seat, static_cast<std::uint64_t>(total(ratio.games)),
                     ratio.example, difference(ratio, {})};
        if (chart.shape != Shape::Means)
            bar.estimate.interval = wilson_interval(total(ratio.sum), bar.games);
        if (before != nullptr) {
            const Ratio earlier = ratio_of(*before, chart.shape, low, high);
            if (total(earlier.games) > 0 && bar.games > 0) bar.change = difference(ratio, earlier);
        }
        chart.bars.push_back(std::move(bar));
    }

    /// The least and greatest values, leaving out the share `tail` of the games at each end.
    std::pair<int, int> range(double tail) const {
        std::int64_t games = 0;
        for (const auto& [value, bin] : *now) games += total(bin.games);
        std::pair<int, int> ends{now->begin()->first, now->rbegin()->first};
        std::int64_t below = 0;
        const auto cut = static_cast<std::int64_t>(tail * static_cast<double>(games));
        for (const auto& [value, bin] : *now) {
            if (below <= cut) ends.first = value;
            if (below < games - cut) ends.second = value;
            below += total(bin.games);
        }
        return ends;
    }

    /// The end bars of a histogram take in its thin tails.
    void add_number_bars(Chart& chart, bool by_sign) const {
        if (now->empty()) return;
        const auto [low, high] = range(chart.shape == Shape::Shares ? 0.002 : 0);
        const int width = (high - low) / kMostBars + 1;
        for (int from = low; from <= high; from += width) {
            const int to = from + width - 1;
            std::string label =
                width == 1 ? std::to_string(from) : fmt::format("{} to {}", from, to);
            const bool open_below = from == low && now->begin()->first < low;
            const bool open_above = to >= high && now->rbegin()->first > to;
            if (open_below) label = fmt::format("≤ {}", to);
            if (open_above) label = fmt::format("≥ {}", from);
            Seat seat = chart.shape == Shape::WinRates || (by_sign && from > 0) ? 0 : kNobody;
            if (by_sign && to < 0) seat = 1;
            add_bar(chart, label, seat, open_below ? INT32_MIN : from, open_above ? INT32_MAX : to);
        }
    }
};

class ChartMaker {
public:
    ChartMaker(const AnyGame& game, const AnyGame* before, const Study& study)
        : game_(game), study_(study), plan_(game) {
        if (before == nullptr || !study.before || study.before->series.empty()) return;
        for (const int fact : FigurePlan(*before).facts)
            earlier_fields_.push_back(&before->fields()[fact]);
        has_before_ = true;
    }

    Chart winners() const {
        Chart chart{"Win rate", "Each seat's share of all games."};
        for (Seat seat = 0; seat < game_.seats(); ++seat) {
            extra(FigurePlan::Winner).add_bar(chart, game_.seat_name(seat), seat, seat, seat);
            if (has_before_)
                chart.bars.back().change =
                    Estimate{study_.change(seat), study_.change_interval(seat)};
        }
        const Tally before = has_before_ ? study_.before->tally : Tally{};
        if (study_.now.tally.no_winner + before.no_winner > 0)
            extra(FigurePlan::Winner)
                .add_bar(chart, no_winner_title(game_), kNobody, kNobody, kNobody);
        if (study_.now.tally.unfinished + before.unfinished > 0)
            extra(FigurePlan::Winner)
                .add_bar(chart, "Unfinished", kNobody, kUnfinished, kUnfinished);
        return chart;
    }

    Chart own_figure(const FigureKind& kind) const {
        Chart chart{kind.title, kind.help, kind.shape};
        std::vector<std::size_t> facts;
        for (std::size_t fact = 0; fact < plan_.facts.size(); ++fact) {
            if (plan_.kinds[fact] == &kind) facts.push_back(fact);
        }
        // Several families of fields are one for each seat, and their bars stand side by side.
        const std::size_t families = kind.fields.size();
        for (std::size_t at = 0; at < facts.size(); ++at) {
            const std::size_t fact =
                facts[at % families * (facts.size() / families) + at / families];
            const Field& field = game_.fields()[plan_.facts[fact]];
            chart.named = families == 1 && (kind.bar_for_each || kind.shape == Shape::Means ||
                                            !field.labels.empty());
            if (kind.bar_for_each) {
                column(fact).add_bar(chart, field.path.back(),
                                     kind.shape == Shape::WinRates ? 0 : kNobody, 1, INT32_MAX);
                continue;
            }
            if (kind.shape == Shape::Means) {
                column(fact).add_bar(chart, field.path.back(),
                                     families > 1 ? static_cast<Seat>(at % families) : kNobody, 0,
                                     0);
            } else if (field.labels.empty()) {
                column(fact).add_number_bars(chart, field.min < 0);
            }
            for (int value = field.min; value - field.min < std::ssize(field.labels); ++value) {
                column(fact).add_bar(chart, field.text(value),
                                     kind.shape == Shape::WinRates ? 0 : kNobody, value, value);
            }
        }
        return chart;
    }

    std::vector<Chart> drama() const {
        Chart changes{"Lead changes",
                      "How often in a game the seat ahead on points after a turn is not the one "
                      "that was last ahead.",
                      Shape::Shares, true};
        extra(FigurePlan::LeadChanges).add_number_bars(changes, false);
        Chart swings{"Comebacks and blow-outs",
                     "A comeback: the winner was behind on points halfway through the turns. A "
                     "blow-out: the winner has at "
                     "least 3 points, and three times the loser's.",
                     Shape::Shares, true};
        extra(FigurePlan::Comeback).add_bar(swings, "comebacks", kNobody, 1, 1);
        extra(FigurePlan::BlowOut).add_bar(swings, "blow-outs", kNobody, 1, 1);
        return {changes, swings};
    }

private:
    Column column(std::size_t fact) const {
        const Field& field = game_.fields()[plan_.facts[fact]];
        const auto twin = std::ranges::find_if(earlier_fields_, [&](const Field* earlier) {
            return earlier->path == field.path && earlier->labels == field.labels;
        });
        return {&study_.now.series[fact],
                twin == earlier_fields_.end()
                    ? nullptr
                    : &study_.before->series[twin - earlier_fields_.begin()]};
    }
    Column extra(FigurePlan::Extra which) const {
        return {&study_.now.series[plan_.facts.size() + which],
                has_before_ ? &study_.before->series[earlier_fields_.size() + which] : nullptr};
    }

    const AnyGame& game_;
    const Study& study_;
    FigurePlan plan_;
    std::vector<const Field*> earlier_fields_;
    bool has_before_ = false;
};

}  // namespace

std::vector<Chart> make_charts(const AnyGame& game, const AnyGame* before, const Study& study) {
    if (study.now.series.empty()) return {};
    const ChartMaker maker(game, before, study);
    std::vector<Chart> charts{maker.winners()};
    for (const FigureKind& kind : game.kind().balance.figures)
        charts.push_back(maker.own_figure(kind));
    if (game.seats() > 1) std::ranges::move(maker.drama(), std::back_inserter(charts));
    std::erase_if(charts, [](const Chart& chart) { return chart.bars.empty(); });
    return charts;
}

Table charts_table(const std::vector<Chart>& charts) {
    Table table{{"Figure", "Bar", "Games", "Value", "95% low", "95% high"}};
    const bool paired = !charts.empty() && charts[0].bars[0].change;
    if (paired)
        table.headings.insert(table.headings.end(), {"Change", "Change low", "Change high"});
    for (const Chart& chart : charts) {
        const auto cell = [&](double value) {
            return chart.shape == Shape::Means ? Cell::number(value, 3) : Cell::share(value);
        };
        for (const ChartBar& bar : chart.bars) {
            const auto number = to_integer(bar.label);
            const bool needs_seat = chart.shape == Shape::Means && bar.seat >= 0;
            std::vector<Cell> row{
                chart.title + (needs_seat ? fmt::format(", seat {}", bar.seat) : ""),
                number ? Cell::number(static_cast<double>(*number), 0) : Cell(bar.label),
                Cell::count(bar.games)};
            for (const auto& estimate : {std::optional(bar.estimate), bar.change}) {
                if (estimate)
                    row.insert(row.end(), {cell(estimate->value), cell(estimate->interval.low),
                                           cell(estimate->interval.high)});
            }
            row.resize(table.headings.size(), "");
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

}  // namespace borough
