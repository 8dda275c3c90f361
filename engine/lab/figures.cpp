#include "engine/lab/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"
#include "engine/lab/counts.h"

namespace borough {
namespace {

using Form = FigureTitle::Form;
using GameValue = std::optional<double>;

/// A chart with more bars than this is no headline.
constexpr std::size_t kMostHeadlineBars = 5;

GameValue one_if(bool holds) {
    return holds ? 1 : 0;
}

class FigureLister {
public:
    FigureLister(const AnyGame& game, std::optional<int> bar) : game_(game), bar_(bar) {}

    void add_outcomes() {
        const int seats = game_.seats();
        for (Seat seat = 0; seat < seats; ++seat) {
            add({seat == 0 ? kWinRate : of_seat(kWinRate, seat),
                 seats > 1 ? game_.seat_name(seat) + "'s win rate" : "Win rate",
                 "The share of all games that it wins.", Form::Share, even_share(seats)},
                [seat](const Outcome& end, int) { return one_if(end.winner == seat); })
                .is_headline = seat == 0 || seats > 2;
        }
        if (seats > 1) add_draws(seats);
        add({"unfinished", "Unfinished", "The share of games that reach the cap on moves."},
            [](const Outcome& end, int) { return one_if(end.winner == kUnfinished); })
            .is_headline = true;
        for (Seat seat = 0; seat < seats; ++seat) {
            add({seats > 1 ? of_seat("score", seat) : "score",
                 seats > 1 ? game_.seat_name(seat) + "'s mean score" : "Mean score",
                 "Its points at the end.",
                 Form::Mean,
                 {},
                 true},
                [seat](const Outcome& end, int) { return GameValue(end.scores[seat]); })
                .is_headline = seats == 1;
        }
    }

    void add_drama() {
        const std::size_t first = figures.size();
        add({"comebacks", "Comebacks", kComebackHelp}, as_read).trace = comeback_trace(game_);
        add({"blow_outs", "Blow-outs", kBlowOutHelp},
            [seats = game_.seats()](const Outcome& end, int) {
                return one_if(is_blow_out(end, seats));
            });
        add({"lead_changes", "Mean lead changes", kLeadChangesHelp, Form::Mean}, as_read).trace =
            lead_changes_trace(game_);
        for (Figure& figure : std::span(figures).subspan(first)) figure.is_headline = true;
        if (bar_)
            add_bar({fmt::format("lead_changes.{}", *bar_), fmt::format("Lead changes: {}", *bar_),
                     kLeadChangesHelp},
                    false, *bar_, *bar_)
                .trace = lead_changes_trace(game_);
    }

    void add_field(const FigureKind& kind, int index) {
        const Field& field = game_.fields()[index];
        const bool wins = kind.shape == FigureKind::Shape::WinRates;
        const std::string name = (wins ? std::string(kWinRate) + "." : "") + field.name();
        const std::size_t first = figures.size();
        std::vector<NamedBar> bars = named_bars(kind, field);
        const bool is_histogram = bars.empty();
        if (is_histogram && !wins) {
            add({name, kind.title + ": mean", kind.help, Form::Mean}, as_read).is_headline = true;
            add({name + "_spread", kind.title + ": spread", "The standard deviation. " + kind.help,
                 Form::Spread},
                as_read)
                .is_headline = field.min < 0;
        }
        if (is_histogram && bar_)
            bars.push_back({std::to_string(*bar_), std::to_string(*bar_), *bar_, *bar_});
        const std::string owner = kind.fields.size() > 1 ? key_words(field.path[0]) + ", " : "";
        for (const NamedBar& bar : bars) {
            FigureTitle title{name, kind.title + ": " + owner + bar.label, kind.help};
            if (kind.shape == FigureKind::Shape::Means) {
                title.form = Form::Mean;
                add(title, as_read);
                continue;
            }
            if (!kind.bar_for_each) title.name += "." + join(split(bar.key), "_");
            add_bar(title, wins, bar.low, bar.high).is_headline =
                !wins && !is_histogram && !kind.bar_for_each && bars.size() <= kMostHeadlineBars;
        }
        for (Figure& figure : std::span(figures).subspan(first)) {
            figure.field = index;
            figure.is_signed = figure.form == Form::Mean && field.min < 0;
        }
    }

    void add_classes(const Classification& about) {
        for (int at = 0; at < std::ssize(about.labels); ++at) {
            add_bar({fmt::format("{}.{}.{}", kWinRate, about.key, about.labels[at]),
                     about.title + ": " + key_words(about.labels[at]), about.help},
                    true, at, at)
                .trace = class_trace(game_, about);
        }
    }

    std::vector<Figure> figures;

private:
    static GameValue as_read(const Outcome& /*end*/, int reading) { return reading; }

    std::string of_seat(const std::string& name, Seat seat) const {
        return name + "." + lower_case(game_.seat_name(seat));
    }

    Figure& add(FigureTitle title, decltype(Figure::value) value) {
        figures.push_back({std::move(title), std::move(value)});
        return figures.back();
    }

    /// The share of games with a reading in that range, or seat 0's win rate among them.
    Figure& add_bar(FigureTitle title, bool wins, std::int64_t low, std::int64_t high) {
        return add(std::move(title), [=](const Outcome& end, int reading) {
            const bool within = reading >= low && reading <= high;
            if (!wins) return one_if(within);
            return within ? one_if(end.winner == 0) : std::nullopt;
        });
    }

    void add_draws(int seats) {
        const std::string first = game_.seat_name(0);
        add({kShare, first + "'s share", "Its wins, with each draw shared among the seats.",
             Form::Share, even_share(seats)},
            [seats](const Outcome& end, int) {
                return end.winner == kNobody ? GameValue(even_share(seats))
                                             : one_if(end.winner == 0);
            });
        add({kDecidedWinRate, first + "'s win rate in decided games", "It leaves the draws out.",
             Form::Share, even_share(seats)},
            [](const Outcome& end, int) {
                return end.winner >= 0 ? one_if(end.winner == 0) : std::nullopt;
            });
        add({"no_winner", "Draws", "The share of games that end with no winner."},
            [](const Outcome& end, int) { return one_if(end.winner == kNobody); })
            .is_headline = true;
    }

    const AnyGame& game_;
    std::optional<int> bar_;
};

/// The number at the end of a name or a label, which may be a histogram's bar.
std::optional<int> bar_in(std::string_view text) {
    const auto number = to_integer(text.substr(text.find_last_of(". ") + 1));
    return number && std::in_range<int>(*number) ? std::optional(static_cast<int>(*number))
                                                 : std::nullopt;
}

}  // namespace

double FigureTitle::value_of(const Moments& moments) const {
    return form == Form::Spread ? std::sqrt(moments.variance()) : moments.mean();
}

Estimate FigureTitle::estimate(const Moments& moments) const {
    if (form == Form::Share)
        return {moments.mean(), wilson_around(moments.mean(), static_cast<double>(moments.count))};
    Estimate found = form == Form::Mean ? mean_estimate(moments) : spread_estimate(moments);
    if (!is_signed) found.interval.low = std::max(found.interval.low, 0.0);
    return found;
}

std::string FigureTitle::text(double value) const {
    if (form == Form::Share) return percent(value, 1);
    const double size = std::abs(value);
    return fmt::format("{:.{}f}", size < 0.005 ? 0 : value, size < 10 ? 2 : size < 1000 ? 1 : 0);
}

std::string FigureTitle::change_text(double change) const {
    return (change < 0 ? "−" : "+") + text(std::abs(change));
}

std::string FigureTitle::text(const Interval& interval) const {
    return std::isfinite(interval.high) ? text(interval.low) + " to " + text(interval.high)
                                        : "too few games to tell";
}

double FigureTitle::parse(std::string_view what, std::string_view text) const {
    if (form == Form::Share) return parse_share(what, text);
    if (const std::optional<double> number = to_decimal(text)) return *number;
    throw InputError(fmt::format("{} must be a plain number for {}, not {}", what, in_quotes(label),
                                 in_quotes(text)));
}

std::vector<Figure> figures_of(const AnyGame& game, std::optional<int> bar) {
    FigureLister lister(game, bar);
    lister.add_outcomes();
    if (has_drama(game)) lister.add_drama();
    const ChartPlan plan(game);
    for (std::size_t fact = 0; fact < plan.facts.size(); ++fact)
        lister.add_field(*plan.kinds[fact], plan.facts[fact]);
    for (const Classification& classification : plan.classifications)
        lister.add_classes(classification);
    for (const FigureName& better : game.kind().balance.figure_names) {
        const auto figure = std::ranges::find(lister.figures, better.usual, &Figure::name);
        if (figure == lister.figures.end()) continue;
        figure->name = better.name;
        figure->label = better.label;
    }
    return std::move(lister.figures);
}

Figure find_figure(const AnyGame& game, std::string_view text) {
    const std::vector<Figure> figures = figures_of(game, bar_in(trimmed(text)));
    const std::vector<std::string> wanted = plain_words(text);
    for (const Figure& figure : figures) {
        if (figure.name == trimmed(text)) return figure;
    }
    for (const Figure& figure : figures) {
        if (plain_words(figure.name) == wanted || plain_words(figure.label) == wanted)
            return figure;
    }
    const std::optional<std::string> nearest = nearest_name(text, names_of(figures, &Figure::name));
    throw InputError(fmt::format(
        "unknown figure {}{} `borough-cli games {}` lists them", in_quotes(text),
        nearest ? ": did you mean " + in_quotes(*nearest) + "?" : ".", game.kind().name));
}

std::vector<Figure> figures_named(const AnyGame& game, const std::vector<FigureTitle>& titles) {
    std::map<std::optional<int>, std::vector<Figure>> by_bar;
    std::vector<Figure> figures;
    for (const FigureTitle& title : titles) {
        const std::optional<int> bar = bar_in(title.name);
        if (!by_bar.contains(bar)) by_bar[bar] = figures_of(game, bar);
        const auto found = std::ranges::find(by_bar[bar], title.name, &Figure::name);
        figures.push_back(found != by_bar[bar].end() ? *found : Figure{title});
    }
    return figures;
}

Figure condition_figure(const AnyGame& game, const std::string& condition) {
    // GCC 12 destroys a base twice if a later initialiser throws.
    Trace trace = condition_trace(game, condition);
    return {{condition, condition, "The share of games in which this comes true."},
            [](const Outcome& /*end*/, int met) { return GameValue(met); },
            -1,
            std::move(trace)};
}

double parse_share(std::string_view what, std::string_view text) {
    std::string_view digits = trimmed(text);
    const bool in_percent = digits.ends_with('%');
    if (in_percent) digits = trimmed(digits.substr(0, digits.size() - 1));
    const double share = to_decimal(digits).value_or(-1) / (in_percent ? 100 : 1);
    if (share >= 0 && share <= 1) return share;
    throw InputError(
        fmt::format("{} must be from 0 to 1, or from 0% to 100%, not {}", what, in_quotes(text)));
}

}  // namespace borough
