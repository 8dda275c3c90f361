#include "engine/lab/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/knobs.h"
#include "engine/core/rule_changes.h"
#include "engine/core/text.h"
#include "engine/files/content_numbers.h"
#include "engine/files/rules_file.h"
#include "engine/lab/summary.h"

namespace borough {
namespace {

bool is_judged(const Column& column) {
    return column.fairness &&
           (!column.fairness->strong || !column.fairness->strong->countered.empty());
}

/// Rows by a key of their own, in the order in which they were first met.
class RuleRows {
public:
    explicit RuleRows(std::size_t columns) : columns_(columns) {}

    void set(const std::string& key, const std::string& label, std::size_t column,
             std::string value) {
        const auto [place, is_new] = places_.try_emplace(key, rows_.size());
        if (is_new) rows_.push_back({label, Names(columns_, "none")});
        rows_[place->second].values[column] = std::move(value);
    }

    std::vector<RuleRow> differing() && {
        std::erase_if(rows_, [&](const RuleRow& row) {
            return std::ranges::count(row.values, row.values[0]) == std::ssize(row.values);
        });
        return std::move(rows_);
    }

private:
    std::size_t columns_;
    std::map<std::string, std::size_t> places_;
    std::vector<RuleRow> rows_;
};

std::string rule_value(const Parameter& parameter, const Settings& settings) {
    const Value& value = value_in(settings, parameter);
    if (parameter.kind == Parameter::Kind::NameList) return join(std::get<Names>(value));
    const std::string text = value_text(value);
    if (parameter.kind == Parameter::Kind::IntegerList) {
        const Value usual =
            value_in(without_defaults({&parameter, 1}, {{parameter.key, value}}), parameter);
        if (usual != parameter.fallback) return join(split(text, "+"));
        return parameter.zero_text.empty() ? fmt::format("all {}", parameter.item_default)
                                           : parameter.zero_text;
    }
    return parameter.kind == Parameter::Kind::Formula && !text.empty()
               ? join(split(text, " \t\n"), " ")
               : shown_value(parameter, value);
}

void add_rule(const Parameter& parameter, std::span<const Variant> variants, RuleRows& rows) {
    const bool by_numbers =
        parameter.kind == Parameter::Kind::Content &&
        std::ranges::all_of(variants, [&](const Variant& variant) {
            return differs_only_in_numbers(variants[0].game->content(), variant.game->content());
        });
    for (std::size_t column = 0; column < variants.size(); ++column) {
        const Settings settings = variants[column].game->settings();
        if (parameter.kind == Parameter::Kind::Knobs) {
            for (const Knob& knob :
                 read_knobs(parameter.key, std::get<Names>(value_in(settings, parameter))))
                rows.set(parameter.key + "." + knob.name, knob.name, column,
                         fmt::format("{}", knob.value));
        } else if (by_numbers) {
            for (const ContentNumber& number : content_numbers(variants[column].game->content()))
                rows.set(number.path, number.label, column, std::to_string(number.value));
        } else {
            rows.set(parameter.key, parameter.label, column, rule_value(parameter, settings));
        }
    }
}

}  // namespace

Setup Comparison::setup_of(const Variant& variant) const {
    return under_rules(with_like_learners(setup, by_learned ? learning_games : 0), variant.game);
}

std::vector<Column> compare_variants(const Comparison& comparison, std::vector<Column> columns,
                                     const Execution& execution,
                                     const ComparisonListener& listener) {
    const std::vector<Variant>& variants = comparison.variants;
    columns.resize(variants.size());
    const auto begin = [&](const char* doing, std::size_t at) {
        if (listener) listener(columns, doing, at);
    };
    const auto judge = [&](std::size_t at, bool attack) {
        if (variants[at].game->seats() == 1) return;
        columns[at].fairness =
            judge_seats({.game = variants[at].game, .seed = comparison.setup.seed},
                        comparison.learning_games, execution, attack);
    };
    for (std::size_t at = 0; at < variants.size(); ++at) {
        if (!columns[at].figures.empty()) continue;
        begin(comparison.by_learned ? "Learning and playing " : "Playing ", at);
        try {
            columns[at].figures = measure({comparison.setup_of(variants[at]), comparison.games},
                                          comparison.figures, execution);
        } catch (const InputError& error) {
            columns[at].error = error.what();
        }
        if (comparison.by_learned && !columns[at].fairness) judge(at, false);
    }
    // A preset tends to come first, and its attack is the longest.
    for (std::size_t at = variants.size(); at-- > 0;) {
        if (is_judged(columns[at])) continue;
        begin("Testing the fairness of ", at);
        judge(at, true);
    }
    if (listener) listener(columns, "", 0);
    return columns;
}

std::vector<FigureTitle> compared_figures(std::span<const Variant> variants, const Names& more) {
    std::vector<FigureTitle> titles;
    const auto add = [&](const FigureTitle& title) {
        if (std::ranges::count(titles, title.name, &FigureTitle::name) == 0)
            titles.push_back(title);
    };
    for (const Variant& variant : variants) {
        for (const Figure& figure : figures_of(*variant.game)) {
            if (figure.is_headline) add(figure);
        }
    }
    for (const std::string& name : more) {
        for (const Variant& variant : variants) {
            const Figure figure = figures_named(*variant.game, {{name, "", ""}})[0];
            if (figure.value) add(figure);
        }
    }
    return titles;
}

std::vector<FigureRow> figure_rows(const std::vector<FigureTitle>& figures,
                                   std::span<const Column> columns, double noise,
                                   const Names& wanted) {
    std::vector<FigureRow> rows;
    for (std::size_t at = 0; at < figures.size(); ++at) {
        FigureRow row{figures[at]};
        bool tells = std::ranges::count(wanted, row.figure.name) > 0 || row.figure.even;
        for (const Column& column : columns) {
            const Moments moments = column.figures.empty() ? Moments{} : pooled(column.figures[at]);
            row.entries.push_back({estimate_of(row.figure, moments, noise), moments.count});
            tells = tells || moments.sums[1] > 0;
            if (&column != columns.data() && moments.count > 0 && !columns[0].figures.empty())
                row.entries.back().contrast =
                    contrast_of(row.figure, column.figures[at], columns[0].figures[at], noise);
        }
        if (tells) rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<FigureRow> comparison_rows(const Comparison& comparison,
                                       std::span<const Column> columns, const Names& wanted) {
    const Setup judges =
        with_like_learners(comparison.setup, comparison.by_learned ? comparison.learning_games : 0);
    std::vector<FigureRow> rows =
        figure_rows(comparison.figures, columns, learning_noise(judges), wanted);
    std::erase_if(rows, [&](const FigureRow& row) {
        return comparison.by_learned && row.figure.name == kWinRate &&
               std::ranges::count(wanted, kWinRate) == 0;
    });
    return rows;
}

Table figure_table(const Names& columns, const std::vector<FigureRow>& rows) {
    Table table{{"Figure", "Of", "Games", "Value", "95% low", "95% high"}};
    if (columns.size() > 1)
        table.headings.insert(table.headings.end(), {"Difference", "Beyond chance"});
    for (const FigureRow& row : rows) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const FigureRow::Entry& entry = row.entries[column];
            std::vector<Cell>& cells = table.rows.emplace_back(
                std::vector<Cell>{row.figure.label, columns[column], Cell::count(entry.games)});
            std::ranges::copy(figure_cells(row.figure, entry.estimate), std::back_inserter(cells));
            if (entry.contrast) {
                cells.push_back(figure_cells(row.figure, Estimate{entry.contrast->value, {}})[0]);
                cells.emplace_back(entry.contrast->is_beyond_chance() ? "yes" : "no");
            }
            cells.resize(table.headings.size(), "");
        }
    }
    return table;
}

std::optional<Contrast> share_contrast(const Fairness& one, const Fairness& other) {
    if (one.strongest() == nullptr || other.strongest() == nullptr) return std::nullopt;
    const auto estimate = [](const Sample& sample) {
        const auto games = static_cast<double>(sample.bout.tally.games);
        const Moments shares{sample.bout.tally.games,
                             {sample.first() * games, sample.first() * games}};
        return *estimate_of({kShare, "", ""}, shares, learning_noise(sample.setup));
    };
    Contrast contrast = contrast_of(estimate(*one.strongest()), estimate(*other.strongest()));
    if (!one.strong || !other.strong) return contrast;
    if (one.strong->countered.empty() || other.strong->countered.empty()) return std::nullopt;
    // While the counters' ranges overlap, better players might find no difference.
    const double gap =
        std::max(one.range().low - other.range().high, other.range().low - one.range().high);
    contrast.margin = std::max(contrast.margin, std::abs(contrast.value) - gap);
    return contrast;
}

std::vector<RuleRow> differing_rule_rows(std::span<const Variant> variants) {
    if (variants.size() < 2) return {};
    RuleRows rows(variants.size());
    for (const Parameter& parameter : variants[0].game->kind().parameters)
        add_rule(parameter, variants, rows);
    return std::move(rows).differing();
}

std::string rules_in_brief(const AnyGame& game) {
    const GameKind& kind = game.kind();
    const Preset* preset = matching_preset(game);
    const Preset& base = preset != nullptr ? *preset : kind.presets.front();
    Names changes;
    for (const RuleRow& row : differing_rule_rows(
             std::array{preset_variant(kind, base), Variant{"", "", kind.make(game.settings())}}))
        changes.push_back(row.label + " " + row.values[1]);
    return base.name + " rules" + (changes.empty() ? "" : " with " + join(changes, "; "));
}

}  // namespace borough
