#include "engine/lab/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "engine/core/text.h"

namespace borough {
namespace {

using Shape = FigureKind::Shape;
constexpr int kMostBars = 41;
/// The share of the games, at each end of a histogram, that gets no bars of its own.
constexpr double kThinTail = 0.002;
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

/// Makes the figure of any range of one series' bins.
class Ratios {
public:
    Ratios(const Counts::Series& series, Shape shape) : series_(series), shape_(shape) {
        for (const auto& [value, bin] : series) add(all_games_, bin.games);
    }

    Ratio between(std::int64_t low, std::int64_t high) const {
        Ratio ratio;
        for (auto at = series_.lower_bound(low); at != series_.end() && at->first <= high; ++at) {
            const Counts::Bin& bin = at->second;
            ratio.example = std::min(ratio.example, bin.example);
            add(ratio.games, bin.games);
            add(ratio.sum, bin.sum);
        }
        return shape_ == Shape::Shares ? Ratio{ratio.games, all_games_, ratio.example} : ratio;
    }

private:
    static void add(Grouped& counts, const Grouped& more) {
        for (int group = 0; group < kGroups; ++group) counts[group] += more[group];
    }

    const Counts::Series& series_;
    Shape shape_;
    Grouped all_games_{};
};

/// The least and greatest bins, leaving out the share `tail` of the games at each end.
std::pair<std::int64_t, std::int64_t> trimmed_range(const Counts::Series& series, double tail) {
    std::int64_t games = 0;
    for (const auto& [value, bin] : series) games += total(bin.games);
    std::pair ends{series.begin()->first, series.rbegin()->first};
    std::int64_t below = 0;
    const auto cut = static_cast<std::int64_t>(tail * static_cast<double>(games));
    for (const auto& [value, bin] : series) {
        if (below <= cut) ends.first = value;
        if (below < games - cut) ends.second = value;
        below += total(bin.games);
    }
    return ends;
}

/// Adds to a chart the bars of one series, with their change if it has a counterpart before.
class BarMaker {
public:
    BarMaker(Chart& chart, const Counts::Series& now, const Counts::Series* before)
        : chart_(chart), series_(now), now_(now, chart.shape) {
        if (before != nullptr) before_.emplace(*before, chart.shape);
    }

    void add(std::string label, Seat seat, std::int64_t low, std::int64_t high) {
        const Ratio ratio = now_.between(low, high);
        ChartBar bar{std::move(label), seat, static_cast<std::uint64_t>(total(ratio.games)),
                     ratio.example, difference(ratio, {})};
        if (chart_.shape != Shape::Means)
            bar.estimate.interval = wilson_interval(total(ratio.sum), bar.games);
        if (before_) {
            const Ratio earlier = before_->between(low, high);
            if (total(earlier.games) > 0 && bar.games > 0) bar.change = difference(ratio, earlier);
        }
        chart_.bars.push_back(std::move(bar));
    }

    void add(const NamedBar& named, Seat seat) {
        add(named.label, seat, named.low, named.high);
        chart_.bars.back().key = named.key;
    }

    /// The end bars take in the thin tails. With `by_sign`, the sign tells which seat is ahead.
    void add_histogram(bool by_sign) {
        if (series_.empty()) return;
        const std::int64_t least = series_.begin()->first;
        const std::int64_t greatest = series_.rbegin()->first;
        auto [low, high] = trimmed_range(series_, chart_.shape == Shape::Shares ? kThinTail : 0);
        // One bar cannot stand for both tails.
        if (low == high && least < low && high < greatest) {
            low = least;
            high = greatest;
        }
        // A bar must hold whole bins.
        const int unit = std::max(bin_width(low), bin_width(high));
        low = round_down(low, unit);
        const std::int64_t width = ((high - low) / unit / kMostBars + 1) * unit;
        for (std::int64_t from = low; from <= high; from += width) {
            const std::int64_t to = from + width - 1;
            std::string label =
                width == 1 ? std::to_string(from) : fmt::format("{} to {}", from, to);
            const bool open_below = from == low && least < low;
            const bool open_above = to >= high && greatest > to;
            if (open_below) label = fmt::format("≤ {}", to);
            if (open_above) label = fmt::format("≥ {}", from);
            Seat seat = chart_.shape == Shape::WinRates || (by_sign && from > 0) ? 0 : kNobody;
            if (by_sign && to < 0) seat = 1;
            add(label, seat, open_below ? INT64_MIN : from, open_above ? INT64_MAX : to);
        }
    }

private:
    Chart& chart_;
    const Counts::Series& series_;
    Ratios now_;
    std::optional<Ratios> before_;
};

class ChartMaker {
public:
    ChartMaker(const AnyGame& game, const AnyGame* before, const Study& study)
        : game_(game), study_(study), plan_(*study.now.plan) {
        if (before == nullptr || !study.before || !study.before->plan) return;
        before_ = &*study.before;
        for (std::size_t fact = 0; fact < before_->facts.size(); ++fact) {
            const Field& field = before->fields()[before_->plan->facts[fact]];
            earlier_facts_.try_emplace({before_->plan->kinds[fact], field.path, field.labels},
                                       &before_->facts[fact]);
        }
    }

    Chart winners() const {
        Chart chart{"Win rate", "Each seat's share of all games."};
        BarMaker bars = bars_of(chart, &Counts::winners);
        for (Seat seat = 0; seat < game_.seats(); ++seat) {
            bars.add(game_.seat_name(seat), seat, seat, seat);
            if (before_ != nullptr)
                chart.bars.back().change =
                    Estimate{study_.change(seat), study_.change_interval(seat)};
        }
        Tally both = study_.now.tally;
        if (before_ != nullptr) both += before_->tally;
        if (both.no_winner > 0) bars.add(no_winner_title(game_), kNobody, kNobody, kNobody);
        if (both.unfinished > 0) bars.add("Unfinished", kNobody, kUnfinished, kUnfinished);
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
            const std::size_t family = at % families;
            add_fact(chart, facts[family * (facts.size() / families) + at / families],
                     families > 1 ? static_cast<Seat>(family) : kNobody);
        }
        chart.named = chart.named && families == 1;
        return chart;
    }

    /// It has a bar for each class that some game was in.
    Chart classes(std::size_t which) const {
        const Classification& about = plan_.classifications[which];
        Chart chart{about.title, about.help, Shape::WinRates, sample(), {}, true};
        const Counts::Series* earlier = nullptr;
        for (std::size_t at = 0; before_ != nullptr && at < before_->classes.size(); ++at) {
            const Classification& other = before_->plan->classifications[at];
            if (other.key == about.key && other.labels == about.labels)
                earlier = &before_->classes[at];
        }
        BarMaker bars(chart, study_.now.classes[which], earlier);
        for (const auto& [value, bin] : study_.now.classes[which]) {
            if (value >= 0)
                bars.add({about.labels[value], key_words(about.labels[value]), value, value}, 0);
        }
        return chart;
    }

    std::vector<Chart> drama() const {
        Chart changes{"Lead changes", kLeadChangesHelp, Shape::Shares, sample()};
        bars_of(changes, &Counts::lead_changes).add_histogram(false);
        Chart swings{"Comebacks and blow-outs", fmt::format("{} {}", kComebackHelp, kBlowOutHelp),
                     Shape::Shares, sample()};
        bars_of(swings, &Counts::comebacks).add({"comebacks", "Comebacks", 1, 1}, kNobody);
        bars_of(swings, &Counts::blow_outs).add({"blow-outs", "Blow-outs", 1, 1}, kNobody);
        return {changes, swings};
    }

private:
    /// Every sampled game is in one bin of each sampled series.
    std::uint64_t sample() const {
        const Counts& now = study_.now;
        std::int64_t games = 0;
        for (const auto& [value, bin] : now.classes.empty() ? now.blow_outs : now.classes[0])
            games += total(bin.games);
        return static_cast<std::uint64_t>(games);
    }

    BarMaker bars_of(Chart& chart, Counts::Series Counts::* series) const {
        return {chart, study_.now.*series, before_ != nullptr ? &(before_->*series) : nullptr};
    }

    /// `owner` is the seat whose mean it is, if any.
    void add_fact(Chart& chart, std::size_t fact, Seat owner) const {
        const FigureKind& kind = *plan_.kinds[fact];
        const Field& field = game_.fields()[plan_.facts[fact]];
        const auto earlier = earlier_facts_.find({&kind, field.path, field.labels});
        BarMaker bars(chart, study_.now.facts[fact],
                      earlier == earlier_facts_.end() ? nullptr : earlier->second);
        const std::vector<NamedBar> named = named_bars(kind, field);
        chart.named = !named.empty();
        if (named.empty()) bars.add_histogram(field.min < 0);
        for (const NamedBar& bar : named)
            bars.add(bar, kind.shape == Shape::WinRates ? 0
                          : kind.shape == Shape::Means  ? owner
                                                        : kNobody);
    }

    const AnyGame& game_;
    const Study& study_;
    const ChartPlan& plan_;
    const Counts* before_ = nullptr;
    /// By figure, and by the field's path and labels. Two figures may count one field differently.
    std::map<std::tuple<const FigureKind*, Names, Names>, const Counts::Series*> earlier_facts_;
};

}  // namespace

std::vector<Chart> make_charts(const AnyGame& game, const AnyGame* before, const Study& study) {
    if (!study.now.plan) return {};
    const ChartMaker maker(game, before, study);
    std::vector<Chart> charts{maker.winners()};
    for (const FigureKind& kind : game.kind().balance.figures)
        charts.push_back(maker.own_figure(kind));
    if (has_drama(game)) std::ranges::move(maker.drama(), std::back_inserter(charts));
    for (std::size_t which = 0; which < study.now.classes.size(); ++which)
        charts.push_back(maker.classes(which));
    std::erase_if(charts, [](const Chart& chart) { return chart.bars.empty(); });
    return charts;
}

const char* unit_words(const Chart& chart) {
    if (chart.shape == Shape::Means) return "mean a game";
    return chart.shape == Shape::WinRates ? "% won" : "% of games";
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
            if (!bar.key.empty() && !number) row[1].stored = bar.key;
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
